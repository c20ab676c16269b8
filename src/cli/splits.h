#ifndef ARCWISE_CLI_SPLITS_H_
#define ARCWISE_CLI_SPLITS_H_

#include <algorithm>
#include <vector>

#include "cli/command.h"
#include "cli/console.h"
#include "engine/data_files.h"
#include "model/task.h"

// The data that `compare` works on.

namespace arcwise {

// Those of the folder, unless --train, --dev or --test names others. Fails if too few are left.
// With --folds, all are both `train` and `test`.
TreebankFiles FilesOf(const Arguments& arguments);

// Some examples to train on, and others to score.
struct FoldData {
  Examples train;
  Examples scored;
};

struct Splits {
  const Task& task;
  Examples train;
  Examples dev;
  Examples test = {};
  bool is_blind = false;

  // In cross-validation, the fold of each example. `train` and `test` then both have all of them.
  std::vector<int> fold_of = {};

  // One, unless it is a cross-validation.
  int folds() const { return fold_of.empty() ? 1 : std::ranges::max(fold_of) + 1; }
  FoldData FoldAt(int number) const;

  // Puts what was scored of all folds, one after another, back in the order of gold().
  Examples InGoldOrder(const Examples& by_fold) const;

  bool ranks_on_dev() const { return is_blind || test.empty(); }
  // Then the best epoch on dev would flatter a parser.
  bool dev_is_scored() const { return ranks_on_dev() || task.HaveSameInputs(dev, test); }
  const Examples& gold() const { return ranks_on_dev() ? dev : test; }
};

Splits ReadSplits(const Arguments& arguments, const TreebankFiles& files, Console& console);

}  // namespace arcwise

#endif  // ARCWISE_CLI_SPLITS_H_
