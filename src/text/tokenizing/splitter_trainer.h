#ifndef ARCWISE_TEXT_TOKENIZING_SPLITTER_TRAINER_H_
#define ARCWISE_TEXT_TOKENIZING_SPLITTER_TRAINER_H_

#include <span>

#include "base/random.h"
#include "linear/perceptron.h"
#include "text/tokenizing/expansions.h"
#include "text/tokenizing/gold_text.h"
#include "text/tokenizing/splitter.h"

namespace arcwise {

// Learns how tokens fall into words, from each different token once, as new ones are like rare
// ones.
class SplitLearner {
 public:
  // Adds to the tables, which outlive the object.
  SplitLearner(std::span<const GoldPassage> passages, Expansions& expansions, SplitTables& tables);

  void TrainRound(Perceptron& perceptron, float margin, Random& random);

 private:
  struct Example {
    std::string form;
    bool is_capitalized;
    std::vector<std::string> words;
    std::vector<Splitter::Boundary> boundaries = {};
  };

  void LearnCuts();
  void LearnUses(std::span<const GoldPassage> passages);

  SplitTables& tables_;
  std::vector<Example> examples_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_SPLITTER_TRAINER_H_
