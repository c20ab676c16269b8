arcwise_library(io
  SOURCES compressor.cc decompressor.cc download.cc gzip_compressor.cc input_file.cc inputs.cc
          line_reader.cc mapped_file.cc output_file.cc scratch_file.cc signature.cc tarball.cc
          text_input.cc
  PUBLIC arcwise_base
  PRIVATE arcwise_simd ICU::uc LibArchive::LibArchive PkgConfig::libisal PkgConfig::libzstd
          ZLIB::ZLIB ${CMAKE_DL_LIBS})

# It is loaded at run time, so only its headers are used.
target_include_directories(arcwise_io SYSTEM PRIVATE ${libcurl_INCLUDE_DIRS})
