arcwise_library(table
  SOURCES csv.cc json_cells.cc labelled_text.cc layout.cc reader.cc writer.cc
  PUBLIC arcwise_io
  PRIVATE arcwise_simd nlohmann_json::nlohmann_json ${ARCWISE_LIBCSV})
