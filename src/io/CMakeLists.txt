arcwise_library(io
  SOURCES gzip.cc input_file.cc output_file.cc text_input.cc
  PUBLIC arcwise_base
  PRIVATE arcwise_simd ICU::uc LibArchive::LibArchive ZLIB::ZLIB)
