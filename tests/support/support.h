#ifndef ARCWISE_SUPPORT_SUPPORT_H_
#define ARCWISE_SUPPORT_SUPPORT_H_

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "conll/sentence.h"

namespace arcwise {

// A file of the source tree.
std::string SourcePath(std::string_view relative);

// The "train", "dev" or "test" file of the sample treebank.
std::string SamplePath(std::string_view split);

// A file of a treebank such as "en_ewt" in the folder $ARCWISE_TREEBANKS, or "" if it is not there.
std::string TreebankPath(std::string_view treebank, std::string_view split);

std::string ReadBytes(const std::string& path);

// A folder that lasts as long as the object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::string Path(std::string_view name = "") const;

  // Returns the path of the new file.
  std::string Write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

// The message of the Error that `action` throws, or "no error".
std::string ErrorOf(const std::function<void()>& action);

// Runs `check` once on each SIMD target of this machine.
void OnEverySimdTarget(const std::function<void()>& check);

// The heads, indexed as in Tree, of a random tree that may have crossing arcs.
std::vector<int> RandomHeads(int length, bool single_root, Random& random);

// Calls `visit` with the heads of every tree over `length` words.
void ForEveryTree(int length, bool single_root,
                  const std::function<void(const std::vector<int>&)>& visit);

bool IsTree(std::span<const int> heads, bool single_root);

}  // namespace arcwise

#endif  // ARCWISE_SUPPORT_SUPPORT_H_
