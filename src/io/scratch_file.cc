#include "io/scratch_file.h"

#include <fcntl.h>
#include <unistd.h>
#include <cstdlib>

#include "base/error.h"

namespace arcwise {
namespace {

std::string ScratchFolder() {
  const char* named = std::getenv("TMPDIR");  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return named != nullptr && *named != '\0' ? named : "/tmp";
}

[[noreturn]] void FailIn(const std::string& folder) {
  Fail(folder, ": cannot keep a temporary file: ", SystemMessage(),
       "; set TMPDIR to a folder that has room");
}

}  // namespace

ScratchFile::ScratchFile() : folder_(ScratchFolder()) {
  std::string path = folder_ + "/arcwise-XXXXXX";
  file_ = Descriptor(mkostemp(path.data(), O_CLOEXEC));
  if (!file_.is_open()) FailIn(folder_);
  unlink(path.c_str());
}

void ScratchFile::Add(std::string_view text) {
  if (!file_.Write(text)) FailIn(folder_);
  bounds_.push_back(bounds_.back() + std::ssize(text));
}

std::string ScratchFile::Read(int number) const {
  std::string text(bounds_[number + 1] - bounds_[number], '\0');
  if (pread(file_.number(), text.data(), text.size(), bounds_[number]) != std::ssize(text))
    FailIn(folder_);
  return text;
}

}  // namespace arcwise
