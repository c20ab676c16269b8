arcwise_library(table
  SOURCES cells.cc csv.cc delimited_layout.cc json_cells.cc labelled_text.cc layout.cc reader.cc
          writer.cc
  PUBLIC arcwise_io
  PRIVATE arcwise_simd nlohmann_json::nlohmann_json ${ARCWISE_LIBCSV})
