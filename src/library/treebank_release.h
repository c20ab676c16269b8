#ifndef ARCWISE_LIBRARY_TREEBANK_RELEASE_H_
#define ARCWISE_LIBRARY_TREEBANK_RELEASE_H_

#include <filesystem>
#include <string>
#include <string_view>

#include "arcwise/get.h"

namespace arcwise {

// One release of one treebank of Universal Dependencies.
class TreebankRelease {
 public:
  // Fails as bad usage unless both are known by their form.
  TreebankRelease(std::string_view language, std::string_view number);

  const std::string& treebank() const { return treebank_; }
  std::string FolderName() const;

  // Downloads it, unless the folder is an earlier download of it. Nothing is written until all has
  // come and been checked.
  void Fetch(const std::filesystem::path& folder, const v1::GetOptions& options) const;

 private:
  std::string Stamp() const;
  bool IsIn(const std::filesystem::path& folder) const;
  std::string Url() const;

  std::string treebank_;
  std::string tag_;
};

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_TREEBANK_RELEASE_H_
