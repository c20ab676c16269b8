#include "io/input_file.h"

#include <archive.h>
#include <fcntl.h>
#include <poll.h>

#include <filesystem>

#include "base/error.h"

namespace arcwise {

void CheckReadable(const std::string& path) {
  if (path == "-") return;
  if (access(path.c_str(), R_OK) != 0) Fail(path, ": cannot open: ", SystemMessage());
  if (std::filesystem::is_directory(path)) Fail(path, ": found a folder, expected a file");
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path), archive_(archive_read_new(), archive_read_free) {
  CheckReadable(path);
  descriptor_ =
      Descriptor(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!descriptor_.is_open()) Fail(name_, ": cannot open: ", SystemMessage());

  archive_read_support_filter_gzip(archive_.get());
  archive_read_support_filter_bzip2(archive_.get());
  archive_read_support_filter_xz(archive_.get());
  archive_read_support_filter_zstd(archive_.get());
  archive_read_support_format_raw(archive_.get());
  archive_read_support_format_empty(archive_.get());
  constexpr size_t kReadSize = 1 << 17;
  if (archive_read_open_fd(archive_.get(), descriptor_.number(), kReadSize) != ARCHIVE_OK) {
    FailToRead();
  }
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(archive_.get(), &entry);
  ended_ = status == ARCHIVE_EOF;
  if (!ended_ && status != ARCHIVE_OK) FailToRead();
}

std::string_view InputFile::Read() {
  const void* bytes = nullptr;
  size_t size = 0;
  while (!ended_ && size == 0) {
    la_int64_t offset = 0;
    const int status = archive_read_data_block(archive_.get(), &bytes, &size, &offset);
    ended_ = status == ARCHIVE_EOF;
    if (!ended_ && status != ARCHIVE_OK) FailToRead();
  }
  return {static_cast<const char*>(bytes), size};
}

bool InputFile::IsSilentFor(int milliseconds) const {
  pollfd request = {descriptor_.number(), POLLIN, 0};
  return poll(&request, 1, milliseconds) == 0;
}

void InputFile::FailToRead() const {
  const char* cause = archive_error_string(archive_.get());
  Fail(name_, ": cannot read: ", cause != nullptr ? cause : "the data ends too soon",
       "; the file is truncated or damaged, so fetch or make it again");
}

}  // namespace arcwise
