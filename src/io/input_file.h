#ifndef ARCWISE_IO_INPUT_FILE_H_
#define ARCWISE_IO_INPUT_FILE_H_

#include <memory>
#include <string>
#include <string_view>

#include "io/decompressor.h"
#include "io/descriptor.h"

struct archive;

namespace arcwise {

// The bytes of a file or pipe, read forward once and decompressed if they are gzip, bzip2, xz or
// zstd. The path "-" is standard input.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  // The next bytes, valid until the next call, or none at the end. Waits only if none are ready.
  std::string_view Read();

  // Whether this is a pipe or a terminal that stays open and sends nothing for so long.
  bool IsSilentFor(int milliseconds) const;

  // What messages call this file.
  const std::string& name() const { return name_; }

 private:
  void OpenArchive();
  ssize_t Take();
  std::string_view ReadRaw();
  [[noreturn]] void FailToRead(const char* cause) const;

  std::string name_;
  Descriptor descriptor_;
  std::string buffer_;
  ssize_t first_size_ = -1;  // Of the first bytes in the buffer, until they are taken.
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::unique_ptr<Decompressor> decompressor_;  // If set, it stands in for the archive.
  bool ended_ = false;
};

// All the bytes of such a file. Fails beyond 256 MB.
std::string ReadWholeFile(const std::string& path);

// False for "-", and for a path that cannot be looked at.
bool IsFolder(const std::string& path);

// Fails unless `path` could be opened as an InputFile. Takes nothing from a pipe.
void CheckReadable(const std::string& path);

}  // namespace arcwise

#endif  // ARCWISE_IO_INPUT_FILE_H_
