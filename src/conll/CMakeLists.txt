arcwise_library(conll
  SOURCES block.cc block_reader.cc layout.cc reader.cc tree.cc writer.cc
  PUBLIC arcwise_base arcwise_io
  PRIVATE arcwise_simd)
