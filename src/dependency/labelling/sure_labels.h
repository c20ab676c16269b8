#ifndef ARCWISE_DEPENDENCY_LABELLING_SURE_LABELS_H_
#define ARCWISE_DEPENDENCY_LABELLING_SURE_LABELS_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "conll/tree.h"
#include "dependency/labelling/tree_features.h"
#include "model/archive.h"

namespace arcwise {

// The kinds of arc that nearly always had one label in training, such as a determiner before its
// noun. They are half of all arcs, and need no classifier. A kind is the coarse tags of both ends,
// the direction and whether the dependent is a leaf, with or without the dependent's form.
class SureLabels {
 public:
  // Whether a labeller with these needs reads all that the kinds do. If not, it must have none.
  static bool Suit(const WordNeeds& needs) {
    return needs.Has(Attribute::kLower) && needs.Has(Attribute::kUpos);
  }

  // Finds the sure kinds among the arcs that it is shown.
  class Counter {
   public:
    // With kNoLabel, the arc counts against each label.
    void Add(const TreeFeatures& tree, int word, int label);
    void Save(ArchiveWriter& writer) const;

   private:
    std::map<uint32_t, std::map<int, int>> counts_;  // By kind, then label.
  };

  // A model may have none.
  SureLabels(const Archive& archive, int labels);

  // The label of a word of the indexed tree, or kNoLabel if there is any doubt.
  int Find(const TreeFeatures& tree, int word) const {
    int label = kNoLabel;
    for (const uint32_t kind : KindsOf(tree, word)) {
      const Slot& slot = slots_[kind % kSlots];
      label = std::max(label, slot.kind == kind ? slot.label : kNoLabel);
    }
    return label;
  }

 private:
  // Where two kinds want one slot, the commoner has it.
  static constexpr size_t kSlots = 4096;
  struct Slot {
    uint32_t kind = 0;
    int label = kNoLabel;
  };

  static std::array<uint32_t, 2> KindsOf(const TreeFeatures& tree, int word) {
    const int head = tree.HeadOf(word);
    const uint32_t shape = 2 * int{head < word} + int{tree.IsLeaf(word)};
    const uint32_t kind =
        tree.HashOf(word, Attribute::kUpos) + 3 * tree.HashOf(head, Attribute::kUpos) + shape;
    return {kind, kind + 5 * tree.HashOf(word, Attribute::kLower)};
  }

  std::vector<Slot> slots_ = std::vector<Slot>(kSlots);
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_LABELLING_SURE_LABELS_H_
