#ifndef ARCWISE_CLI_COMPARISON_H_
#define ARCWISE_CLI_COMPARISON_H_

#include <set>
#include <vector>

#include "cli/console.h"
#include "cli/predictions.h"
#include "cli/splits.h"
#include "cli/test_input.h"
#include "report/study.h"

namespace arcwise {

// Trains and scores systems on each size, with each seed, in each fold. It holds the models in
// which their answers lie.
class Comparison {
 public:
  // All of it outlives the comparison.
  struct Plan {
    const Splits& splits;
    const Scorer& scorer;
    TestInput input;
    std::set<int> sizes;  // Of the training data.
    int seeds;
  };

  Comparison(const Plan& plan, Console& console) : plan_(plan), console_(console) {}

  LeaderboardRow Run(const Spec& spec, const Destination& destination);

 private:
  // With the mean costs of the folds, and the epochs of the first. Adds each model to `models`.
  LeaderboardRow RunFolds(const Spec& spec, int size, bool is_kept,
                          std::vector<Model>& models) const;
  void Keep(const LeaderboardRow& row, const Destination& destination) const;

  const Plan& plan_;
  Console& console_;
  std::vector<Model> models_;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_COMPARISON_H_
