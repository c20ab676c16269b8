#ifndef ARCWISE_IO_GZIP_COMPRESSOR_H_
#define ARCWISE_IO_GZIP_COMPRESSOR_H_

#include <memory>

#include "io/compressor.h"

namespace arcwise {

// Deflates each megabyte apart, on so many threads, and joins them into one gzip member as pigz
// does. Many readers would stop without a word at the end of the first of several members.
std::unique_ptr<Compressor> NewGzipCompressor(Compressor::Sink sink, int threads);

}  // namespace arcwise

#endif  // ARCWISE_IO_GZIP_COMPRESSOR_H_
