#include "engine/data_files.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <ranges>

#include "absl/strings/ascii.h"
#include "base/error.h"
#include "base/hash.h"
#include "engine/families.h"
#include "engine/label_task.h"
#include "io/input_file.h"
#include "io/signature.h"

namespace arcwise {
namespace {

namespace fs = std::filesystem;

bool IsAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool IsExtension(std::string_view word) {
  return std::ranges::any_of(Tasks(), [&](const Task* task) {
    return std::ranges::contains(task->facts().extensions, word);
  });
}

// The tables in a treebank's folder are about it, and no part of it.
template <typename Paths>
void DropTablesBesideTrees(Paths& paths) {
  const auto is_table = [](const auto& entry) { return IsNamedAsTable(entry.first); };
  const auto has_trees = [](const auto& entry) { return IsNamedAsTreebank(entry.first); };
  if (std::ranges::any_of(paths, has_trees)) std::erase_if(paths, is_table);
}

std::vector<std::string>* SplitOf(const fs::path& name, TreebankFiles& files) {
  const std::string lower = absl::AsciiStrToLower(name.native());
  const std::vector<std::string_view> words = Split(lower, "-_. ");
  if (lower.starts_with('.') || words.empty()) return nullptr;
  if (!IsExtension(words.back()) && !IsAmong(words.back(), {"train", "dev", "test"}))
    return nullptr;
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    if (IsAmong(*word, {"train", "training"})) return &files.train;
    if (IsAmong(*word, {"dev", "devel", "development", "valid", "validation"})) return &files.dev;
    if (*word == "test") return &files.test;
  }
  return nullptr;
}

// A hash of what a system is shown of a file. Reading it for its answers will report any fault.
uint64_t HashOfInputs(const std::string& path, const std::string& encoding) try {
  Inputs inputs = {{path}, encoding};
  const Task& task = TaskOf(inputs);
  const Examples examples = task.Read(inputs, Task::Answers::kOptional, {});
  uint64_t hash = 0;
  for (int i = 0; i < examples.size(); ++i) hash = Combine(hash, Hash(task.InputOf(examples, i)));
  return hash;
} catch (const Error&) {
  return Hash(path);
}

bool Extends(const fs::path& longer, const fs::path& shorter) {
  const auto stem = [](const fs::path& path) {
    return WithoutCompression(path.filename()).stem().string();
  };
  return stem(longer).contains(stem(shorter)) && stem(longer) != stem(shorter);
}

void RemovePredictions(std::vector<std::string>& paths, const std::string& encoding) {
  std::erase_if(paths, IsSigned);
  if (paths.size() < 2) return;
  std::ranges::stable_sort(paths, {}, &std::string::size);
  std::map<uint64_t, std::string> kept;
  for (const std::string& path : paths) {
    const auto [first, is_new] = kept.emplace(HashOfInputs(path, encoding), path);
    if (is_new || Extends(path, first->second)) continue;
    Fail(path, ": found the same words as in ", first->second,
         ", and cannot tell which has the gold answers; move the other out of the folder");
  }
  paths.assign_range(kept | std::views::values);
  std::ranges::sort(paths);
}

std::vector<std::string> DataFilesBelow(const std::string& folder) {
  std::error_code error;
  fs::recursive_directory_iterator entries(folder, error);
  if (error) Fail(folder, ": cannot list the folder: ", error.message());
  std::map<fs::path, std::string> paths;  // A file beside its compressed copy counts once.
  TreebankFiles splits;
  for (; entries != fs::end(entries); ++entries) {
    const fs::directory_entry& entry = *entries;
    const fs::path name = WithoutCompression(entry.path().filename());
    if (name.native().starts_with('.')) entries.disable_recursion_pending();
    const std::string extension = ExtensionOf(entry.path());
    if (entry.is_directory() || name.native().starts_with('.') || extension.empty() ||
        !IsExtension(extension.substr(1)) || IsSigned(entry.path()))
      continue;
    std::string& path = paths[entry.path().parent_path() / name];
    if (path.empty() || entry.path() < path) path = entry.path();
  }
  DropTablesBesideTrees(paths);
  for (const auto& [name, path] : paths) {
    if (std::vector<std::string>* split = SplitOf(name.filename(), splits)) split->push_back(path);
  }
  if (paths.empty())
    Fail(
        folder,
        ": found a folder with no data files, expected names that end as in .conllu, .mrg or .csv");
  if (std::ranges::count(std::array{splits.train.empty(), splits.dev.empty(), splits.test.empty()},
                         false) > 1)
    Fail(folder,
         ": found a folder with the training, dev or test files of a treebank together; name the "
         "ones to read");
  return paths | std::views::values | std::ranges::to<std::vector>();
}

}  // namespace

fs::path WithoutCompression(const fs::path& name) {
  return IsAmong(name.extension().native(), {".gz", ".bz2", ".xz", ".zst"})
             ? name.parent_path() / name.stem()
             : name;
}

std::string ExtensionOf(const fs::path& name) {
  return absl::AsciiStrToLower(WithoutCompression(name).extension().native());
}

bool IsNamedAsTable(const std::string& path) {
  const std::string extension = ExtensionOf(path);
  return !extension.empty() &&
         std::ranges::contains(LabelTask().facts().extensions, extension.substr(1));
}

bool IsNamedAsTreebank(const std::string& path) {
  const std::string extension = ExtensionOf(path);
  return !extension.empty() && IsExtension(extension.substr(1)) && !IsNamedAsTable(path);
}

void ExpandFolders(Inputs& inputs) {
  std::vector<std::string> files;
  for (const std::string& path : inputs.paths) {
    IsFolder(path) ? files.append_range(DataFilesBelow(path)) : files.push_back(path);
  }
  inputs.paths = std::move(files);
}

TreebankFiles FindTreebankFiles(const std::string& folder, const std::string& encoding) {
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
  DropTablesBesideTrees(paths);
  TreebankFiles files;
  for (const auto& [name, path] : paths) {
    if (std::vector<std::string>* split = SplitOf(name, files)) split->push_back(path);
  }
  for (std::vector<std::string>* split : {&files.train, &files.dev, &files.test})
    RemovePredictions(*split, encoding);
  return files;
}

}  // namespace arcwise
