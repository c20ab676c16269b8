#ifndef ARCWISE_GRAPH_CANDIDATES_H_
#define ARCWISE_GRAPH_CANDIDATES_H_

#include <array>
#include <span>
#include <vector>

#include "dependency/decoding/decoder.h"

namespace arcwise {

// The few arcs that a second-order model chooses among, and a score for each part made of them: an
// arc, an arc with its head's own head, and an arc with the next sibling toward its head.
class Candidates {
 public:
  static constexpr int kHeadsPerWord = 8;
  static constexpr int kNoSibling = -1;

  // A value for each candidate head of some word.
  using PerHead = std::array<float, kHeadsPerWord>;

  struct Arc {
    int head;
    int dependent;
    int choice;  // Its place among the candidate heads of the dependent.
    int inner;   // How many arcs of the same head and side are shorter.
    int siblings;
    float score = 0;
    PerHead with_grandparent = {};  // By the head's choice of head. The root has the one choice 0.
  };

  // Keeps the best-scoring heads of each word, and the arcs of all the `required` trees. All scores
  // start at 0.
  void Choose(const ArcScores& scores, std::initializer_list<std::span<const int>> required);

  int length() const { return static_cast<int>(heads_.size()) - 1; }
  std::span<const int> HeadsOf(int word) const { return {heads_[word].data(), head_counts_[word]}; }

  // By head, then side, then length. So the inner siblings of an arc come just before it.
  std::span<Arc> arcs() { return arcs_; }
  std::span<const Arc> arcs() const { return arcs_; }

  // The range of arcs from `head` toward `end`.
  std::pair<int, int> ArcsToward(int head, int end) const {
    const int side = 2 * head + (end > head ? 1 : 0);
    return {side_starts_[side], side_starts_[side + 1]};
  }

  // `sibling` indexes a shorter arc of the same head and side, or is kNoSibling.
  float& WithSibling(int arc, int sibling) { return sibling_scores_[SiblingIndex(arc, sibling)]; }
  float WithSibling(int arc, int sibling) const {
    return sibling_scores_[SiblingIndex(arc, sibling)];
  }

 private:
  int SiblingIndex(int arc, int sibling) const {
    return arcs_[arc].siblings + (sibling == kNoSibling ? 0 : arc - sibling);
  }
  void ListArcs();

  std::vector<std::array<int, kHeadsPerWord>> heads_;
  std::vector<size_t> head_counts_;
  std::vector<Arc> arcs_;
  std::vector<int> side_starts_;
  std::vector<float> sibling_scores_;
  std::vector<int> order_;
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_CANDIDATES_H_
