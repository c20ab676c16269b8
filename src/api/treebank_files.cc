#include "api/treebank_files.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "absl/strings/ascii.h"
#include "base/error.h"
#include "conll/reader.h"
#include "eval/evaluate.h"
#include "io/signature.h"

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

// Reading the file for its trees will report any fault.
bool HoldSameWords(const std::string& first, const std::string& second,
                   const std::string& encoding) try {
  SentenceReader firsts({{first}, encoding});
  SentenceReader seconds({{second}, encoding});
  while (true) {
    const std::optional<Sentence> a = firsts.Next();
    const std::optional<Sentence> b = seconds.Next();
    if (!a || !b) return !a && !b;
    if (!HaveSameWords(*a, *b)) return false;
  }
} catch (const Error&) {
  return false;
}

bool Extends(const fs::path& longer, const fs::path& shorter) {
  const auto stem = [](const fs::path& path) {
    return WithoutCompression(path.filename()).stem().string();
  };
  return stem(longer).contains(stem(shorter)) && stem(longer) != stem(shorter);
}

void RemovePredictions(std::vector<std::string>& paths, const std::string& encoding) {
  std::erase_if(paths, IsSigned);
  const std::vector<std::string> all = paths;
  std::erase_if(paths, [&](const std::string& path) {
    return std::ranges::any_of(all, [&](const std::string& other) {
      return Extends(path, other) && HoldSameWords(path, other, encoding);
    });
  });
  for (size_t i = 0; i < paths.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (!HoldSameWords(paths[i], paths[j], encoding)) continue;
      Fail(paths[i], ": found the same words as in ", paths[j],
           ", and cannot tell which has the gold trees; move the other out of the folder");
    }
  }
}

}  // namespace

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
  TreebankFiles files;
  for (const auto& [name, path] : paths) {
    if (std::vector<std::string>* split = SplitOf(name, files)) split->push_back(path);
  }
  for (std::vector<std::string>* split : {&files.train, &files.dev, &files.test})
    RemovePredictions(*split, encoding);
  return files;
}

}  // namespace arcwise
