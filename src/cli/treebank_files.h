#ifndef ARCWISE_CLI_TREEBANK_FILES_H_
#define ARCWISE_CLI_TREEBANK_FILES_H_

#include <string>
#include <vector>

namespace arcwise {

// The files of each split of a treebank. A large split comes in several.
struct TreebankFiles {
  std::vector<std::string> train;
  std::vector<std::string> dev;
  std::vector<std::string> test;
};

// Sorts the data files in a folder by the word "train", "dev" or "test" in their names, as in
// cs_pdt-ud-train-a.conllu or dev.conll.gz. Any split may come out empty. Predictions are left out:
// signed files, and those with the same words as another file whose name theirs extends, as
// x-test.out.conllu does. Fails if two other files of a split have the same words.
TreebankFiles FindTreebankFiles(const std::string& folder, const std::string& encoding);

}  // namespace arcwise

#endif  // ARCWISE_CLI_TREEBANK_FILES_H_
