#ifndef ARCWISE_CLI_SPLITS_H_
#define ARCWISE_CLI_SPLITS_H_

#include <vector>

#include "api/treebank_files.h"
#include "cli/command.h"
#include "cli/console.h"
#include "conll/sentence.h"

// The data that `compare` works on.

namespace arcwise {

// Those of the folder, unless --train, --dev or --test names others. Fails if too few are left.
TreebankFiles FilesOf(const Arguments& arguments);

struct Splits {
  std::vector<Sentence> train;
  std::vector<Sentence> dev;
  std::vector<Sentence> test;
  bool is_blind = false;

  bool ranks_on_dev() const { return is_blind || test.empty(); }
  // Then the best epoch on dev would flatter a parser.
  bool dev_is_scored() const;
  const std::vector<Sentence>& gold() const { return ranks_on_dev() ? dev : test; }
  const std::vector<Sentence>& to_predict() const { return test.empty() ? dev : test; }
};

Splits ReadSplits(const Arguments& arguments, const TreebankFiles& files, Console& console);

}  // namespace arcwise

#endif  // ARCWISE_CLI_SPLITS_H_
