#ifndef ARCWISE_DEPENDENCY_TREE_REPAIR_H_
#define ARCWISE_DEPENDENCY_TREE_REPAIR_H_

#include <functional>
#include <span>
#include <vector>

#include "dependency/scheme.h"
#include "model/insight.h"

namespace arcwise {

// Makes the trees of any parser obey the constraints of its scheme, for one thread. The dependents
// of a leaf move up to its head. Of rivals, the surest keeps its label, and each other takes its
// next best.
class TreeRepair {
 public:
  // Appends a score for every label to `scores`, for each of some words with their present heads.
  using LabelScorer =
      std::function<void(const Tree& tree, std::span<const int> words, std::vector<float>& scores)>;

  explicit TreeRepair(const Scheme& scheme) : scheme_(scheme), constraints_(scheme.constraints()) {}

  // Nearly always so. O(n).
  bool Obeys(const Sentence& sentence, const Tree& tree);

  // For a parser that cannot score a label anew, `score` is empty, and the commoner label is the
  // better.
  void Repair(const Sentence& sentence, Tree& tree, const LabelScorer& score);

 private:
  // Of a head.
  struct Dependents {
    Constraints::LabelSet labels = 0;
    Constraints::LabelSet repeated = 0;
    Constraints::LabelSet contested = 0;  // Those that a rival has ruled out.
    int count = 0;
  };

  // Returns whether any are rivals.
  bool GatherDependents(const Tree& tree);
  bool IsLeaf(const Sentence& sentence, const Tree& tree, int word) const;
  std::vector<int> LiftFromLeaves(const Sentence& sentence, Tree& tree);
  void Score(const Tree& tree, std::span<const int> words, const LabelScorer& score);
  int BestLabel(const Tree& tree, int word, int row, const std::function<bool(int)>& is_free) const;
  void SettleRivals(Tree& tree, const LabelScorer& score);

  const Scheme& scheme_;
  const Constraints& constraints_;
  std::vector<Dependents> dependents_;
  std::vector<float> scores_;
};

// Takes away the margin of each head that has changed since a parser found it.
void DoubtMovedWords(const Tree& found, const Tree& tree, Margins& margins);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_TREE_REPAIR_H_
