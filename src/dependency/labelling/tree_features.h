#ifndef ARCWISE_DEPENDENCY_LABELLING_TREE_FEATURES_H_
#define ARCWISE_DEPENDENCY_LABELLING_TREE_FEATURES_H_

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "linear/items.h"
#include "linear/word_table.h"

namespace arcwise {

// Both speak of an arc within a finished tree, in the same terms.
const Notation& LabelNotation();
const Notation& LoweringNotation();

// The preset templates of both, as sections of a feature file.
std::string_view LabelTemplates();

// Those that replace the first section where arcs stand for phrases.
std::string_view PhraseLabelTemplates();

// A finished tree, indexed to describe the surroundings of an arc in constant time.
class TreeFeatures {
 public:
  // Keeps a view of the arguments. O(n).
  void Index(const WordTable& words, int sentence, std::span<const int> heads);

  int HeadOf(int word) const { return heads_[word]; }
  bool IsLeaf(int word) const { return nodes_[word].first_child < 0; }
  uint32_t HashOf(int word, Attribute attribute) const {
    return words_->cells(0)[rows_[word] + static_cast<int>(attribute)];
  }

  // Adds the arc that `dependent` has, or would have if it moved down to `head`.
  void AddArc(int head, int dependent, Items& items) const;

  // The words that could be the true head of `dependent`, had it been lifted: first its present
  // head, then the descendants of that head from which an arc to it would cross.
  // The result is valid until the next call.
  std::span<const int> LowerHeads(int dependent);

 private:
  // The children on one side of a word, from left to right.
  struct Side {
    int16_t first = -1;
    int16_t second = -1;
    int16_t last = -1;
    int16_t valency = 0;
    uint32_t tags = 0;  // A bit for each coarse tag among them.
  };
  // Indexing by side in place of branching on it spares a misprediction for every other word.
  enum { kLeft, kRight };
  struct Node {
    std::array<Side, 2> sides;
    int16_t first_child = -1;
    int16_t last_child = -1;
    int16_t previous_sibling = -1;
    int16_t next_sibling = -1;
    std::array<uint32_t, 2> sibling_tags = {};  // To the left and right, on this side of the head.
  };

  static int SideOf(int head, int word) { return static_cast<int>(head < word); }
  void FindSubtrees();
  uint32_t TagBit(int word) const { return uint32_t{1} << words_->TagRank(rows_[word]); }

  const WordTable* words_ = nullptr;
  WordTable::Rows rows_{};
  std::span<const int> heads_;
  std::vector<Node> nodes_;
  std::vector<std::pair<int, int>> subtrees_;  // The first and last word of each, once needed.
  std::vector<int> found_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_LABELLING_TREE_FEATURES_H_
