#include "io/decompressor.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <new>
#include <utility>

namespace arcwise {
namespace {

class GzipDecompressor final : public Decompressor {
 public:
  GzipDecompressor() {
    constexpr int kGzipHeader = 16;
    if (inflateInit2(&stream_, kGzipHeader + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  GzipDecompressor(const GzipDecompressor&) = delete;
  GzipDecompressor& operator=(const GzipDecompressor&) = delete;
  ~GzipDecompressor() override { inflateEnd(&stream_); }

 private:
  size_t Step(std::string_view& input, std::span<char> output) override {
    if (!is_within_frame_) {
      // Tape archivers pad a file with zeros.
      input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
      if (input.empty()) return 0;
      inflateReset(&stream_);
    }
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = input.size();
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = output.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    input.remove_prefix(input.size() - stream_.avail_in);
    is_within_frame_ = status != Z_STREAM_END;
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
      fault_ = stream_.msg != nullptr ? stream_.msg : zError(status);
    return output.size() - stream_.avail_out;
  }

  z_stream stream_{};
};

class ZstdDecompressor final : public Decompressor {
 public:
  ZstdDecompressor() {
    if (!context_) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

 private:
  size_t Step(std::string_view& input, std::span<char> output) override {
    ZSTD_inBuffer from = {input.data(), input.size(), 0};
    ZSTD_outBuffer to = {output.data(), output.size(), 0};
    const size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
    if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    input.remove_prefix(from.pos);
    is_within_frame_ = status != 0;
    if (ZSTD_isError(status) != 0) fault_ = ZSTD_getErrorName(status);
    return to.pos;
  }

  std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

}  // namespace

std::unique_ptr<Decompressor> Decompressor::For(std::string_view start, Source source) {
  std::unique_ptr<Decompressor> found;
  if (start.starts_with('\x1f')) found = std::make_unique<GzipDecompressor>();
  // The second is a frame to be skipped, with which pzstd starts.
  if (start.starts_with("\x28\xb5") || start.starts_with("\x50\x2a\x4d\x18"))
    found = std::make_unique<ZstdDecompressor>();
  if (found) found->source_ = std::move(source);
  return found;
}

std::string_view Decompressor::Read() {
  while (fault_ == nullptr) {
    if (input_.empty() && !has_more_) input_ = source_();
    if (input_.empty() && !has_more_) {
      if (is_within_frame_) fault_ = "the data ends too soon";
      break;
    }
    const size_t size = Step(input_, output_);
    has_more_ = is_within_frame_ && size == output_.size();
    if (fault_ == nullptr && size > 0) return {output_.data(), size};
  }
  return {};
}

}  // namespace arcwise
