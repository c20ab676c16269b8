arcwise_library(brackets
  SOURCES any_format.cc phrases.cc reader.cc writer.cc
  PUBLIC arcwise_conll
  PRIVATE arcwise_simd)
