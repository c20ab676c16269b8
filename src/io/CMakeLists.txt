arcwise_library(io
  SOURCES compressor.cc decompressor.cc input_file.cc inputs.cc line_reader.cc output_file.cc
          signature.cc text_input.cc
  PUBLIC arcwise_base
  PRIVATE arcwise_simd ICU::uc LibArchive::LibArchive PkgConfig::libzstd ZLIB::ZLIB)
