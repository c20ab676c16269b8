#include "io/decompressor.h"

#include <isa-l/igzip_lib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <new>
#include <optional>
#include <utility>

namespace arcwise {
namespace {

// ISA-L inflates faster than zlib, and one thread must feed all the others.
class GzipDecompressor final : public Decompressor {
  size_t Step(std::string_view& input, std::span<char> output) override {
    if (!is_within_frame_) {
      // Tape archivers pad a file with zeros.
      input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
      if (input.empty()) return 0;
      isal_inflate_init(&state_);
      isal_gzip_header_init(&header_.emplace());
    }
    state_.next_in = reinterpret_cast<uint8_t*>(const_cast<char*>(input.data()));
    state_.avail_in = input.size();
    state_.next_out = reinterpret_cast<uint8_t*>(output.data());
    state_.avail_out = output.size();
    const int status = Inflate();
    if (status < 0) {
      // The counts in the state may now be anything.
      fault_ = status == ISAL_INCORRECT_CHECKSUM ? "the checksum does not match"
                                                 : "the data is not gzip";
      return 0;
    }
    input.remove_prefix(input.size() - state_.avail_in);
    is_within_frame_ = state_.block_state != ISAL_BLOCK_FINISH;
    return output.size() - state_.avail_out;
  }

  // The header is read apart, as isal_inflate() forgets the start of one that comes in pieces.
  int Inflate() {
    if (header_) {
      if (const int status = isal_read_gzip_header(&state_, &*header_); status != ISAL_DECOMP_OK)
        return status;
      header_.reset();
      state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
    }
    return isal_inflate(&state_);
  }

  inflate_state state_{};
  std::optional<isal_gzip_header> header_;  // Until it has been read.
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

  // A pipe may not have sent all four bytes. The second is a frame to be skipped, with which pzstd
  // starts.
  const bool is_frame =
      start.size() >= 2 && std::string_view("\x28\xb5\x2f\xfd").starts_with(start.substr(0, 4));
  if (is_frame || start.starts_with("\x50\x2a\x4d\x18"))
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
