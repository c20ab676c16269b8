#ifndef ARCWISE_ENCODER_HUB_FOLDER_H_
#define ARCWISE_ENCODER_HUB_FOLDER_H_

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

namespace arcwise::nn {

// The files of a model from Hugging Face. Nothing is ever downloaded.
class HubFolder {
 public:
  // `name` is a folder, or else is looked up in the user's cache. If it is not there, the error has
  // the command that fetches it.
  explicit HubFolder(const std::string& name);

  const std::filesystem::path& path() const { return path_; }
  bool Has(std::string_view file) const;

  // The path of the first of the files that is there. Fails if none is.
  std::string Require(std::initializer_list<std::string_view> files) const;

 private:
  std::filesystem::path path_;
  std::string repository_;  // Empty unless it is in the cache.
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_HUB_FOLDER_H_
