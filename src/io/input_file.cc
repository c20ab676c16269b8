#include "io/input_file.h"

#include <archive.h>
#include <fcntl.h>
#include <poll.h>

#include <filesystem>

#include "base/error.h"

namespace arcwise {

std::string ReadWholeFile(const std::string& path) {
  InputFile file(path);
  std::string bytes;
  for (std::string_view more = file.Read(); !more.empty(); more = file.Read()) {
    if (bytes.append(more).size() > size_t{256} << 20)
      Fail(file.name(), ": found over 256 MB, which is the limit");
  }
  return bytes;
}

bool IsFolder(const std::string& path) {
  std::error_code absent;
  return path != "-" && std::filesystem::is_directory(path, absent);
}

void CheckReadable(const std::string& path) {
  if (path == "-") return;
  if (access(path.c_str(), R_OK) != 0) Fail(path, ": cannot open: ", SystemMessage());
  if (IsFolder(path)) Fail(path, ": found a folder, expected a file");
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path), archive_(archive_read_new(), archive_read_free) {
  CheckReadable(path);
  descriptor_ =
      Descriptor(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!descriptor_.is_open()) Fail(name_, ": cannot open: ", SystemMessage());

  const std::string_view start = ReadRaw();
  first_size_ = std::ssize(start);
  decompressor_ = Decompressor::For(start, [this] { return ReadRaw(); });
  if (!decompressor_) OpenArchive();
}

void InputFile::OpenArchive() {
  // To tell the formats apart, libarchive would wait for more than a short first line of a pipe.
  constexpr ssize_t kShortLine = 32;
  if (first_size_ == 0 || first_size_ > kShortLine || buffer_[first_size_ - 1] != '\n') {
    archive_read_support_filter_bzip2(archive_.get());
    archive_read_support_filter_xz(archive_.get());
    archive_read_support_filter_zstd(archive_.get());
  }
  archive_read_support_format_raw(archive_.get());
  archive_read_support_format_empty(archive_.get());
  const auto supply = [](archive* reader, void* self, const void** bytes) -> la_ssize_t {
    InputFile& file = *static_cast<InputFile*>(self);
    *bytes = file.buffer_.data();
    const ssize_t size = file.Take();
    if (size < 0) archive_set_error(reader, errno, "%s", SystemMessage().c_str());
    return size;
  };
  if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK)
    FailToRead(archive_error_string(archive_.get()));
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(archive_.get(), &entry);
  ended_ = status == ARCHIVE_EOF;
  if (!ended_ && status != ARCHIVE_OK) FailToRead(archive_error_string(archive_.get()));
}

// Puts the next bytes of the file in the buffer, and returns as read() does.
ssize_t InputFile::Take() {
  if (first_size_ >= 0) return std::exchange(first_size_, -1);
  constexpr size_t kReadSize = 1 << 17;
  buffer_.resize(kReadSize);
  return descriptor_.Read(buffer_.data(), buffer_.size());
}

std::string_view InputFile::ReadRaw() {
  const ssize_t size = Take();
  if (size < 0) Fail(name_, ": cannot read: ", SystemMessage());
  return {buffer_.data(), static_cast<size_t>(size)};
}

std::string_view InputFile::Read() {
  if (decompressor_) {
    const std::string_view bytes = ended_ ? "" : decompressor_->Read();
    if (decompressor_->fault() != nullptr) FailToRead(decompressor_->fault());
    ended_ = bytes.empty();
    return bytes;
  }
  const void* bytes = nullptr;
  size_t size = 0;
  while (!ended_ && size == 0) {
    la_int64_t offset = 0;
    const int status = archive_read_data_block(archive_.get(), &bytes, &size, &offset);
    ended_ = status == ARCHIVE_EOF;
    if (!ended_ && status != ARCHIVE_OK) FailToRead(archive_error_string(archive_.get()));
  }
  return {static_cast<const char*>(bytes), size};
}

bool InputFile::IsSilentFor(int milliseconds) const {
  pollfd request = {descriptor_.number(), POLLIN, 0};
  return poll(&request, 1, milliseconds) == 0;
}

void InputFile::FailToRead(const char* cause) const {
  Fail(name_, ": cannot read: ", cause != nullptr ? cause : "the data ends too soon",
       "; the file is truncated or damaged, so fetch or make it again");
}

}  // namespace arcwise
