#ifndef ARCWISE_IO_DRAFT_FOLDER_H_
#define ARCWISE_IO_DRAFT_FOLDER_H_

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/error.h"

namespace arcwise {

// A new hidden folder, which lasts as long as the object.
class DraftFolder {
 public:
  explicit DraftFolder(const std::filesystem::path& parent) : path_(parent / ".download.XXXXXX") {
    std::error_code reported_below;
    create_directories(parent, reported_below);
    if (mkdtemp(path_.data()) == nullptr) Fail("cannot write to ", parent.native());
  }
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder() {
    std::error_code gone;
    std::filesystem::remove_all(path_, gone);
  }

  std::filesystem::path operator/(std::string_view name) const {
    return std::filesystem::path(path_) / name;
  }

 private:
  std::string path_;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_DRAFT_FOLDER_H_
