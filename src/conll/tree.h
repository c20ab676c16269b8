#ifndef ARCWISE_CONLL_TREE_H_
#define ARCWISE_CONLL_TREE_H_

#include <span>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

inline constexpr int kNoLabel = -1;

// A label without its subtype: "nsubj" for "nsubj:pass".
inline std::string_view TypeOfLabel(std::string_view label) {
  return label.substr(0, label.find(':'));
}

// A dependency tree in integers. Position 0 is the artificial root, which has no head or label.
struct Tree {
  std::vector<int> heads;
  std::vector<int> labels;

  int length() const { return static_cast<int>(heads.size()) - 1; }
  bool operator==(const Tree&) const = default;

  // Makes room for `words` unattached words.
  void Reset(int words) {
    heads.assign(words + 1, kNoHead);
    labels.assign(words + 1, kNoLabel);
  }
};

// In what follows, `heads` is indexed as in Tree.

std::vector<int> HeadsOf(const Sentence& sentence);

// A word that lies on a cycle, or 0 if there is none. Every head must be in range. O(n).
int FindCycle(std::span<const int> heads);

// Fails, naming the line and the cause, unless every word of `sentence` leads to the root.
void CheckTree(const Sentence& sentence);

// Answers in constant time whether one word dominates another in a tree.
class Dominance {
 public:
  explicit Dominance(std::span<const int> heads);

  // A word dominates itself.
  bool Dominates(int ancestor, int word) const {
    return order_[ancestor] <= order_[word] && order_[word] < order_[ancestor] + size_[ancestor];
  }

  // The words around a head that it dominates without a gap.
  struct Run {
    int first;
    int last;

    bool Holds(int word) const { return first <= word && word <= last; }
  };
  Run RunOf(int head) const { return runs_[head]; }

  // Whether an arc of the tree is non-projective: it spans a word that its head does not dominate.
  bool IsCrossing(int head, int dependent) const { return !runs_[head].Holds(dependent); }

 private:
  std::vector<int> order_;  // In a pre-order walk.
  std::vector<int> size_;
  std::vector<Run> runs_;
};

bool IsProjective(std::span<const int> heads);

// Makes a tree projective by lifting its shortest crossing arc to the grandparent, again and again
// (Nivre & Nilsson 2005).
std::vector<int> Projectivize(std::vector<int> heads);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_TREE_H_
