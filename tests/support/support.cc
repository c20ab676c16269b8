#include "support/support.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/error.h"
#include "conll/tree.h"
#include "simd/targets.h"

namespace arcwise {

// No test reads the user's own encoders.
const int kUsesTinyEncoders =
    setenv("HF_HUB_CACHE", ARCWISE_TINY_ENCODERS, 1);  // NOLINT(*-mt-unsafe)

std::string SourcePath(std::string_view relative) {
  return Concat(ARCWISE_SOURCE_DIR, "/", relative);
}

std::string SamplePath(std::string_view split) {
  return SourcePath(Concat("data/sample/en_sample-ud-", split, ".conllu"));
}

std::string TreebankPath(std::string_view treebank, std::string_view split) {
  const char* folder = std::getenv("ARCWISE_TREEBANKS");
  if (folder == nullptr) return "";
  const std::string path = Concat(folder, "/", treebank, "/", treebank, "-ud-", split, ".conllu");
  return std::filesystem::exists(path) ? path : "";
}

std::string ReadBytes(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

TemporaryFolder::TemporaryFolder() : path_(testing::TempDir() + "arcwise-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) Fail(path_, ": cannot make the folder");
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::Path(std::string_view name) const { return Concat(path_, "/", name); }

std::string TemporaryFolder::Write(std::string_view name, std::string_view bytes) const {
  std::ofstream(Path(name), std::ios::binary) << bytes;
  return Path(name);
}

std::string ErrorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

void OnEverySimdTarget(const std::function<void()>& check) {
  for (const std::string& target : SimdTargets()) {
    SCOPED_TRACE(target);
    UseSimdTarget(target);
    check();
  }
  UseSimdTarget("");
}

std::vector<int> RandomHeads(int length, bool single_root, Random& random) {
  const std::vector<int> order = random.Permutation(length);
  std::vector<int> heads(length + 1, kNoHead);
  for (int i = 0; i < length; ++i) {
    const bool is_root = i == 0 || (!single_root && random.Chance(0.2F));
    heads[order[i] + 1] = is_root ? 0 : order[random.Below(i)] + 1;
  }
  return heads;
}

void ForEveryTree(int length, bool single_root,
                  const std::function<void(const std::vector<int>&)>& visit) {
  std::vector<int> heads(length + 1, 0);
  heads[0] = kNoHead;
  for (int word = 1; word <= length;) {
    if (IsTree(heads, single_root)) visit(heads);
    for (word = 1; word <= length && ++heads[word] > length; ++word) heads[word] = 0;
  }
}

bool IsTree(std::span<const int> heads, bool single_root) {
  const auto in_range = [&](int head) { return head >= 0 && head < std::ssize(heads); };
  return std::all_of(heads.begin() + 1, heads.end(), in_range) && FindCycle(heads) == 0 &&
         (!single_root || std::count(heads.begin() + 1, heads.end(), 0) == 1);
}

}  // namespace arcwise
