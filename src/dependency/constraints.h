#ifndef ARCWISE_DEPENDENCY_CONSTRAINTS_H_
#define ARCWISE_DEPENDENCY_CONSTRAINTS_H_

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"
#include "conll/tree.h"
#include "model/archive.h"
#include "model/vocabulary.h"

namespace arcwise {

// What the trees of a treebank hardly ever do: give one head two labels that are rivals, as two
// subjects are, or give a dependent to a leaf, such as a comma. Without training there are none.
class Constraints {
 public:
  // A bit for each of the commonest labels. Rarer ones show too little to be constrained.
  using LabelSet = uint64_t;

  Constraints() = default;
  Constraints(const Archive& archive, int labels);
  void Save(ArchiveWriter& writer) const;

  // Those that it has already stay, unless these trees break them.
  void Learn(std::span<const Sentence> sentences, std::span<const Tree> trees,
             const Vocabulary& labels);

  bool empty() const { return bits_.empty(); }

  LabelSet BitOf(int label) const { return label == kNoLabel ? 0 : bits_[label]; }
  LabelSet RivalsOf(int label) const { return label == kNoLabel ? 0 : rivals_[label]; }
  bool IsLeafLabel(int label) const { return (BitOf(label) & leaf_labels_) != 0; }
  bool IsLeafTag(std::string_view tag) const { return std::ranges::contains(leaf_tags_, tag); }

 private:
  void GiveBits(std::span<const Tree> trees, int labels);
  void LearnRivals(std::span<const Sentence> sentences, std::span<const Tree> trees,
                   const Vocabulary& labels);
  void LearnLeaves(std::span<const Sentence> sentences, std::span<const Tree> trees);

  std::vector<LabelSet> bits_;  // By label.
  std::vector<LabelSet> rivals_;
  LabelSet leaf_labels_ = 0;
  std::vector<std::string> leaf_tags_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_CONSTRAINTS_H_
