#ifndef ARCWISE_CLI_SPLITS_H_
#define ARCWISE_CLI_SPLITS_H_

#include <vector>

#include "cli/command.h"
#include "cli/console.h"
#include "engine/data_files.h"
#include "model/task.h"

// The data that `compare` works on.

namespace arcwise {

// Those of the folder, unless --train, --dev or --test names others. Fails if too few are left.
TreebankFiles FilesOf(const Arguments& arguments);

struct Splits {
  const Task& task;
  Examples train;
  Examples dev;
  Examples test = {};
  bool is_blind = false;

  bool ranks_on_dev() const { return is_blind || test.empty(); }
  // Then the best epoch on dev would flatter a parser.
  bool dev_is_scored() const { return ranks_on_dev() || task.HaveSameInputs(dev, test); }
  const Examples& gold() const { return ranks_on_dev() ? dev : test; }
  const Examples& to_predict() const { return test.empty() ? dev : test; }
};

Splits ReadSplits(const Arguments& arguments, const TreebankFiles& files, Console& console);

}  // namespace arcwise

#endif  // ARCWISE_CLI_SPLITS_H_
