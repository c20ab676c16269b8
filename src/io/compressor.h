#ifndef ARCWISE_IO_COMPRESSOR_H_
#define ARCWISE_IO_COMPRESSOR_H_

#include <functional>
#include <memory>
#include <string_view>

namespace arcwise {

// Compresses a stream, with a checksum. One that is destroyed unfinished writes nothing more.
class Compressor {
 public:
  using Sink = std::function<bool(std::string_view bytes)>;

  // Null unless the name ends in .gz, .bz2, .xz or .zst.
  static std::unique_ptr<Compressor> For(std::string_view name, Sink sink);

  virtual ~Compressor() = default;

  // False if the sink gave that.
  virtual bool Write(std::string_view bytes) = 0;
  virtual bool Finish() = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_COMPRESSOR_H_
