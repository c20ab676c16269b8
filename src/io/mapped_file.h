#ifndef ARCWISE_IO_MAPPED_FILE_H_
#define ARCWISE_IO_MAPPED_FILE_H_

#include <string>
#include <string_view>

namespace arcwise {

// The bytes of a regular file, without a copy. Writing to the file meanwhile would change them, so
// this is for installed files, which are only ever replaced.
class MappedFile {
 public:
  explicit MappedFile(const std::string& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }

 private:
  void* start_ = nullptr;
  size_t size_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_MAPPED_FILE_H_
