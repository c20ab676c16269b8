#ifndef ARCWISE_DEPENDENCY_LABELLING_LOWERER_H_
#define ARCWISE_DEPENDENCY_LABELLING_LOWERER_H_

#include <span>
#include <vector>

#include "conll/tree.h"
#include "dependency/labelling/tree_features.h"
#include "linear/linear_model.h"

namespace arcwise {

// Restores crossing arcs, as in pseudo-projective parsing (Nivre & Nilsson 2005): a word that may
// have been lifted stays or moves down, as a classifier decides. Each thread needs its own.
class Lowerer {
 public:
  struct Word {
    int sentence;
    int position;
  };

  explicit Lowerer(const LinearModel& model) : model_(model) {}

  // The suspects come in order. Removes those that stay.
  void Lower(const WordTable& words, std::span<Tree> trees, std::vector<Word>& suspects);

 private:
  void ChooseHeads(const WordTable& words);

  const LinearModel& model_;
  TreeFeatures features_;
  Items items_{LoweringNotation()};
  ClassScores scores_;
  std::vector<int> candidates_;  // The head in each item.
  std::vector<int> counts_;      // Of the items of each word that awaits a choice.
  std::vector<int> chosen_;      // The head of each suspect.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_LABELLING_LOWERER_H_
