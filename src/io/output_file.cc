#include "io/output_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <optional>
#include <random>

#include "base/error.h"

namespace arcwise {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;

// The regular file, existing or not, that `path` leads to. Empty for anything else, and for an
// open stream such as /dev/stdout, even if a file lies behind it.
fs::path RegularFileAt(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks; ++links) {
    const fs::path folder = fs::canonical(fs::absolute(path).parent_path(), error);
    if (error || folder.native().starts_with("/proc/")) return {};
    path = folder / path.filename();
    const fs::file_status status = fs::symlink_status(path, error);
    if (!fs::exists(status) || fs::is_regular_file(status)) return path;
    if (!fs::is_symlink(status)) return {};
    path = folder / fs::read_symlink(path);
  }
  return {};
}

fs::path DraftNameBeside(const fs::path& destination) {
  return destination.parent_path() / Concat(".arcwise-", getpid(), "-", std::random_device()());
}

std::optional<std::pair<dev_t, ino_t>> RegularFileId(const std::string& path, int standard_stream) {
  struct stat status{};
  const int result = path == "-" ? fstat(standard_stream, &status) : stat(path.c_str(), &status);
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

}  // namespace

OutputFile::OutputFile(const std::string& path)
    : name_(path == "-" ? "<stdout>" : path), compressor_(nullptr, archive_write_free) {
  if (path.empty()) FailUsage("found an empty output name; name a file, or - for standard output");
  if (path == "-") {
    descriptor_ = Descriptor(dup(STDOUT_FILENO));
  } else if (destination_ = RegularFileAt(path); destination_.empty()) {
    descriptor_ = Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  } else {
    OpenDraft();
  }
  if (!descriptor_.is_open()) FailToWrite();
  StartCompression();
}

OutputFile::~OutputFile() {
  // An unfinished stream must not get the trailer that would make it look whole.
  descriptor_ = Descriptor();
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::OpenDraft() {
  struct stat old{};
  const bool replaces = stat(destination_.c_str(), &old) == 0;
  if (replaces ? access(destination_.c_str(), W_OK) != 0 : errno != ENOENT) return;
#ifdef O_TMPFILE
  // A draft without a name leaves nothing behind, however the process ends.
  if (fs::exists("/proc/self/fd")) {
    descriptor_ = Descriptor(
        open(destination_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode));
  }
#endif
  if (!descriptor_.is_open()) {
    draft_ = DraftNameBeside(destination_);
    descriptor_ =
        Descriptor(open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode));
  }
  if (replaces && descriptor_.is_open()) fchmod(descriptor_.number(), old.st_mode & ACCESSPERMS);
}

void OutputFile::StartCompression() {
  const char* filter = name_.ends_with(".gz")    ? "gzip"
                       : name_.ends_with(".xz")  ? "xz"
                       : name_.ends_with(".zst") ? "zstd"
                                                 : nullptr;
  if (filter == nullptr) return;
  compressor_.reset(archive_write_new());
  archive* compressor = compressor_.get();
  archive_write_add_filter_by_name(compressor, filter);
  archive_write_set_filter_option(compressor, "gzip", "timestamp", nullptr);
  // The usual level, 6, takes six times as long and 100 MB, for a file that is a fifth smaller.
  archive_write_set_filter_option(compressor, "xz", "compression-level", "2");
  archive_write_set_format_raw(compressor);
  archive_write_set_bytes_in_last_block(compressor, 1);

  const auto write = [](archive*, void* self, const void* bytes, size_t size) -> la_ssize_t {
    const std::string_view block(static_cast<const char*>(bytes), size);
    return static_cast<OutputFile*>(self)->WriteAll(block) ? std::ssize(block) : -1;
  };
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  if (archive_write_open(compressor, this, nullptr, write, nullptr) != ARCHIVE_OK ||
      archive_write_header(compressor, entry.get()) != ARCHIVE_OK) {
    FailToWrite();
  }
}

bool OutputFile::WriteAll(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

void OutputFile::Write(std::string_view bytes) {
  if (bytes.empty()) return;
  const bool written = compressor_
                           ? archive_write_data(compressor_.get(), bytes.data(), bytes.size()) >= 0
                           : WriteAll(bytes);
  if (!written) FailToWrite();
}

void OutputFile::Commit(std::string_view bytes) {
  Write(bytes);
  if (compressor_ && archive_write_close(compressor_.get()) != ARCHIVE_OK) FailToWrite();
  if (destination_.empty()) return;
  if (fsync(descriptor_.number()) != 0) FailToWrite();
  if (draft_.empty()) {
    draft_ = DraftNameBeside(destination_);
    const std::string unnamed = Concat("/proc/self/fd/", descriptor_.number());
    if (linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      FailToWrite();
    }
  }
  if (rename(draft_.c_str(), destination_.c_str()) != 0) FailToWrite();
  draft_.clear();
}

void OutputFile::FailToWrite() const { Fail(name_, ": cannot write: ", SystemMessage()); }

void CheckIsNotAnInput(const std::string& output, std::span<const std::string> inputs) {
  const auto output_id = RegularFileId(output, STDOUT_FILENO);
  for (const std::string& input : inputs) {
    if (output_id && output_id == RegularFileId(input, STDIN_FILENO)) {
      Fail(output == "-" ? "<stdout>" : output,
           ": the output is also an input, which it would destroy; choose another output");
    }
  }
}

}  // namespace arcwise
