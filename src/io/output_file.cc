#include "io/output_file.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>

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

OutputFile::OutputFile(const std::string& path) : name_(path == "-" ? "<stdout>" : path) {
  if (path.empty()) FailUsage("found an empty output name; name a file, or - for standard output");
  if (path == "-") {
    descriptor_ = Descriptor(dup(STDOUT_FILENO));
  } else if (destination_ = RegularFileAt(path); destination_.empty()) {
    descriptor_ = Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  } else {
    OpenDraft();
  }
  if (!descriptor_.is_open()) FailToWrite();
  compressor_ =
      Compressor::For(name_, [this](std::string_view bytes) { return descriptor_.Write(bytes); });
}

OutputFile::~OutputFile() {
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
        open(destination_.parent_path().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kNewFileMode));
  }
#endif
  if (!descriptor_.is_open()) {
    draft_ = DraftNameBeside(destination_);
    descriptor_ =
        Descriptor(open(draft_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, kNewFileMode));
  }
  if (replaces && descriptor_.is_open()) TakeOverPermissions(old);
}

void OutputFile::TakeOverPermissions(const struct stat& old) {
  constexpr const char* kAccessList = "system.posix_acl_access";
  fchmod(descriptor_.number(), old.st_mode & ACCESSPERMS);
  std::string list(XATTR_SIZE_MAX, '\0');
  const ssize_t size = getxattr(destination_.c_str(), kAccessList, list.data(), list.size());
  if (size > 0) fsetxattr(descriptor_.number(), kAccessList, list.data(), size, 0);
  has_other_owner_ = fchown(descriptor_.number(), old.st_uid, old.st_gid) != 0;
}

// Only root may give a file away, so another user's keeps its owner only by being written over.
// The room is taken first, so that a full disk leaves it as it was.
void OutputFile::CopyDraftIntoPlace() {
  const Descriptor old(open(destination_.c_str(), O_WRONLY | O_CLOEXEC));
  const off_t size = lseek(descriptor_.number(), 0, SEEK_END);
  if (!old.is_open()) FailToWrite();
  if (size > 0 && fallocate(old.number(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP)
    FailToWrite();
  for (off_t copied = 0; copied < size;) {
    if (sendfile(old.number(), descriptor_.number(), &copied, size - copied) <= 0) FailToWrite();
  }
  if (ftruncate(old.number(), size) != 0 || fsync(old.number()) != 0) FailToWrite();
}

void OutputFile::Write(std::string_view bytes) {
  if (bytes.empty()) return;
  if (!(compressor_ ? compressor_->Write(bytes) : descriptor_.Write(bytes))) FailToWrite();
}

void OutputFile::Commit(std::string_view bytes) {
  Write(bytes);
  if (compressor_ && !compressor_->Finish()) FailToWrite();
  if (destination_.empty()) return;
  if (has_other_owner_) return CopyDraftIntoPlace();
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
