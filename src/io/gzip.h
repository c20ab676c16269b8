#ifndef ARCWISE_IO_GZIP_H_
#define ARCWISE_IO_GZIP_H_

#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace arcwise {

// Decompresses gzip with zlib, because libarchive does not verify that format's checksum.
class GzipReader {
 public:
  // No text starts with this control character.
  static constexpr char kFirstByte = 0x1f;

  // Gives the next compressed bytes, valid until the next call, or none at the end.
  using Source = std::function<std::string_view()>;

  explicit GzipReader(Source source);

  // The next bytes, valid until the next call, or none at the end or after a fault.
  std::string_view Read();

  // Null unless the data is truncated or damaged.
  const char* fault() const { return fault_; }

 private:
  Source source_;
  std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
  std::string_view input_;
  std::string output_;
  bool within_member_ = false;
  bool has_more_ = false;  // Whether zlib may hold output that did not fit.
  const char* fault_ = nullptr;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_GZIP_H_
