#include "api/treebank_files.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "absl/strings/ascii.h"
#include "base/error.h"

namespace arcwise {
namespace {

namespace fs = std::filesystem;

bool IsAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

fs::path WithoutCompression(const fs::path& name) {
  return IsAmong(name.extension().native(), {".gz", ".bz2", ".xz", ".zst"}) ? name.stem() : name;
}

std::vector<std::string>* SplitOf(const fs::path& name, TreebankFiles& files) {
  const std::string lower = absl::AsciiStrToLower(name.native());
  const std::vector<std::string_view> words = Split(lower, "-_. ");
  if (lower.starts_with('.') || words.empty() ||
      !IsAmong(words.back(),
               {"conllu", "conll", "conllx", "conllup", "tab", "train", "dev", "test"})) {
    return nullptr;
  }
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    if (IsAmong(*word, {"train", "training"})) return &files.train;
    if (IsAmong(*word, {"dev", "devel", "development", "valid", "validation"})) return &files.dev;
    if (*word == "test") return &files.test;
  }
  return nullptr;
}

}  // namespace

TreebankFiles FindTreebankFiles(const std::string& folder) {
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error) Fail(folder, ": cannot list the folder: ", error.message());

  // A file beside its compressed copy counts once.
  std::map<fs::path, fs::path> paths;
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_directory()) continue;
    fs::path& path = paths[WithoutCompression(entry.path().filename())];
    if (path.empty() || entry.path() < path) path = entry.path();
  }
  TreebankFiles files;
  for (const auto& [name, path] : paths) {
    if (std::vector<std::string>* split = SplitOf(name, files)) split->push_back(path);
  }
  return files;
}

}  // namespace arcwise
