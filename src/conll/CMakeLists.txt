arcwise_library(conll
  SOURCES block.cc block_reader.cc canonical.cc comments.cc documents.cc json_writer.cc layout.cc
          old_tree.cc reader.cc spreadsheet.cc surface_text.cc tokens.cc tree.cc writer.cc
  PUBLIC arcwise_base arcwise_io
  PRIVATE arcwise_simd nlohmann_json::nlohmann_json)
