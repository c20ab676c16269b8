#include "cli/splits.h"

#include <algorithm>

#include "base/error.h"
#include "cli/common.h"
#include "eval/evaluate.h"

namespace arcwise {

TreebankFiles FilesOf(const Arguments& arguments) {
  const bool has_folder = !arguments.operands().empty();
  TreebankFiles files =
      has_folder ? FindTreebankFiles(arguments.operands()[0], arguments.Get("encoding", ""))
                 : TreebankFiles();
  if (arguments.Has("train")) files.train = arguments.All("train");
  if (arguments.Has("dev")) files.dev = arguments.All("dev");
  if (arguments.Has("test")) files.test = arguments.All("test");
  const char* missing = files.train.empty()                       ? "train"
                        : files.test.empty() && files.dev.empty() ? "test"
                                                                  : nullptr;
  if (missing == nullptr) return files;
  if (!has_folder) FailUsage("found no --", missing, ", expected it or a treebank folder");
  Fail(arguments.operands()[0], ": found no ", missing, " file, expected one such as xx-ud-",
       missing, ".conllu; some treebanks have none, so name one with --", missing);
}

bool Splits::dev_is_scored() const {
  return ranks_on_dev() || std::ranges::equal(dev, test, HaveSameWords);
}

Splits ReadSplits(const Arguments& arguments, const TreebankFiles& files, Console& console) {
  Splits splits = {
      ReadTrees(arguments, files.train, console), ReadTrees(arguments, files.dev, console), {}};
  if (files.test.empty()) return splits;
  splits.test = ReadTestSentences(arguments, files.test);

  // Blind files have blank heads, or 0 throughout.
  splits.is_blind =
      std::all_of(splits.test.begin(), splits.test.end(), [](const Sentence& sentence) {
        return std::all_of(sentence.words.begin(), sentence.words.end(),
                           [](const Word& word) { return word.head <= 0; });
      });
  if (!splits.is_blind) {
    for (const Sentence& sentence : splits.test) CheckTree(sentence);
  } else if (splits.dev.empty()) {
    Fail(files.test[0], ": the test file is blind and there is no dev file to rank on; name one ",
         "with --dev, or use arcwise run for predictions alone");
  }
  return splits;
}

}  // namespace arcwise
