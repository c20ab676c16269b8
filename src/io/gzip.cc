#include "io/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <new>

namespace arcwise {
namespace {

void DeleteStream(z_stream* stream) {
  inflateEnd(stream);
  delete stream;
}

}  // namespace

GzipReader::GzipReader(Source source)
    : source_(std::move(source)), stream_(new z_stream{}, DeleteStream), output_(1 << 17, '\0') {
  constexpr int kGzipHeader = 16;
  if (inflateInit2(stream_.get(), kGzipHeader + MAX_WBITS) != Z_OK) throw std::bad_alloc();
}

std::string_view GzipReader::Read() {
  while (fault_ == nullptr) {
    if (input_.empty() && !has_more_) input_ = source_();
    if (input_.empty() && !has_more_) {
      if (within_member_) fault_ = "the data ends too soon";
      break;
    }
    if (!within_member_) {
      // Joined files are one file, and tape archivers pad it with zeros.
      input_.remove_prefix(std::min(input_.find_first_not_of('\0'), input_.size()));
      if (input_.empty()) continue;
      inflateReset(stream_.get());
    }
    stream_->next_in = reinterpret_cast<const Bytef*>(input_.data());
    stream_->avail_in = input_.size();
    stream_->next_out = reinterpret_cast<Bytef*>(output_.data());
    stream_->avail_out = output_.size();
    const int status = inflate(stream_.get(), Z_NO_FLUSH);
    input_.remove_prefix(input_.size() - stream_->avail_in);
    within_member_ = status != Z_STREAM_END;
    has_more_ = within_member_ && stream_->avail_out == 0;
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      fault_ = stream_->msg != nullptr ? stream_->msg : zError(status);
    } else if (stream_->avail_out < output_.size()) {
      return {output_.data(), output_.size() - stream_->avail_out};
    }
  }
  return {};
}

}  // namespace arcwise
