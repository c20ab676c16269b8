#ifndef ARCWISE_LABELLING_TREE_FEATURES_H_
#define ARCWISE_LABELLING_TREE_FEATURES_H_

#include <span>
#include <vector>

#include "learning/items.h"
#include "learning/word_table.h"

namespace arcwise {

// Both speak of an arc within a finished tree, in the same terms.
const Notation& LabelNotation();
const Notation& LoweringNotation();

// The preset templates of both, as sections of a feature file.
std::string_view LabelTemplates();

// A finished tree, indexed to describe the surroundings of an arc in constant time.
class TreeFeatures {
 public:
  // Keeps a view of the arguments. O(n).
  void Index(const WordTable& words, int sentence, std::span<const int> heads);

  // Adds the arc that `dependent` has, or would have if it moved down to `head`.
  void AddArc(int head, int dependent, Items& items) const;

  // The words that could be the true head of `dependent`, had it been lifted: first its present
  // head, then the descendants of that head from which an arc to it would cross.
  std::vector<int> LowerHeads(int dependent) const;

 private:
  struct Node {
    int first_child = -1;
    int last_child = -1;
    int previous_sibling = -1;
    int next_sibling = -1;
    int inner_left_child = -1;
    int left_valency = 0;
    int right_valency = 0;
    uint32_t left_tags = 0;  // A bit for each coarse tag among the children on that side.
    uint32_t right_tags = 0;
    uint32_t inner_tags = 0;  // The same, of the siblings between this word and its head.
    uint32_t outer_tags = 0;  // And of those beyond it.
  };

  int FirstOfSubtree(int word) const;
  int LastOfSubtree(int word) const;
  uint32_t TagBit(int word) const { return uint32_t{1} << words_->TagRank(rows_[word]); }

  const WordTable* words_ = nullptr;
  WordTable::Rows rows_{};
  std::span<const int> heads_;
  std::vector<Node> nodes_;
};

}  // namespace arcwise

#endif  // ARCWISE_LABELLING_TREE_FEATURES_H_
