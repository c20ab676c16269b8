#ifndef ARCWISE_IO_DECOMPRESSOR_H_
#define ARCWISE_IO_DECOMPRESSOR_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace arcwise {

// Reads the two formats that libarchive reads badly: it does not verify gzip's checksum, and it
// refuses the long windows of zstd. Joined files are one file.
class Decompressor {
 public:
  // Gives the next compressed bytes, valid until the next call, or none at the end.
  using Source = std::function<std::string_view()>;

  // Null unless `start`, the first bytes that the source will give, is of either format.
  static std::unique_ptr<Decompressor> For(std::string_view start, Source source);

  virtual ~Decompressor() = default;

  // The next bytes, valid until the next call, or none at the end or after a fault.
  std::string_view Read();

  // Null unless the data is truncated or damaged.
  const char* fault() const { return fault_; }

 protected:
  // Takes bytes from `input`, sets the two members below, and returns how many bytes it wrote.
  virtual size_t Step(std::string_view& input, std::span<char> output) = 0;

  bool is_within_frame_ = false;
  const char* fault_ = nullptr;

 private:
  Source source_;
  std::string_view input_;
  std::string output_ = std::string(size_t{1} << 17, '\0');
  bool has_more_ = false;  // Whether the library may hold output that did not fit.
};

}  // namespace arcwise

#endif  // ARCWISE_IO_DECOMPRESSOR_H_
