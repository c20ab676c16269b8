#include "io/gzip_compressor.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <cstdint>
#include <deque>
#include <future>
#include <new>
#include <string>
#include <utility>

namespace arcwise {
namespace {

struct DeflatedBlock {
  std::string bytes;
  uint32_t checksum;  // These two are of the text.
  size_t size;
};

DeflatedBlock Deflate(std::string_view text, bool is_last) {
  constexpr int kMemoryLevel = 8;
  constexpr size_t kRoomToFlush = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, kMemoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, deflateEnd);
  std::string bytes(deflateBound(&stream, text.size()) + kRoomToFlush, '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = bytes.size();
  const auto checksum = static_cast<uint32_t>(crc32(0, stream.next_in, stream.avail_in));
  deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH);
  bytes.resize(stream.total_out);
  return {std::move(bytes), checksum, text.size()};
}

class GzipCompressor final : public Compressor {
 public:
  GzipCompressor(Sink sink, int threads) : sink_(std::move(sink)), threads_(threads) {}

  bool Write(std::string_view bytes) override {
    constexpr size_t kBlockSize = 1 << 20;
    while (text_.size() + bytes.size() > kBlockSize) {
      const size_t room = kBlockSize - text_.size();
      text_ += bytes.substr(0, room);
      bytes.remove_prefix(room);
      StartBlock(false);
      if (!WriteAllBut(threads_)) return false;
    }
    text_ += bytes;
    return true;
  }

  bool Finish() override {
    StartBlock(true);
    if (!WriteAllBut(0)) return false;
    const std::array trailer = {checksum_, size_};
    return sink_({reinterpret_cast<const char*>(trailer.data()), sizeof trailer});
  }

 private:
  // If no thread is started, the block is deflated when it is due.
  void StartBlock(bool is_last) {
    using enum std::launch;
    const auto text = std::make_shared<const std::string>(std::exchange(text_, {}));
    blocks_.push_back(std::async(threads_ > 1 && !is_last ? async | deferred : deferred,
                                 [text, is_last] { return Deflate(*text, is_last); }));
  }

  bool WriteAllBut(size_t blocks) {
    while (blocks_.size() > blocks) {
      std::future<DeflatedBlock> first = std::move(blocks_.front());
      blocks_.pop_front();
      const DeflatedBlock block = first.get();
      checksum_ = crc32_combine(checksum_, block.checksum, static_cast<z_off_t>(block.size));
      size_ += block.size;
      if (!sink_(std::exchange(header_, {}) + block.bytes)) return false;
    }
    return true;
  }

  Sink sink_;
  int threads_;
  std::string header_{"\x1f\x8b\x08\0\0\0\0\0\0\x03", 10};  // RFC 1952, with no name and no time.
  std::string text_;
  std::deque<std::future<DeflatedBlock>> blocks_;
  uint32_t checksum_ = 0;
  uint32_t size_ = 0;  // Modulo 2^32.
};

}  // namespace

std::unique_ptr<Compressor> NewGzipCompressor(Compressor::Sink sink, int threads) {
  return std::make_unique<GzipCompressor>(std::move(sink), threads);
}

}  // namespace arcwise
