#ifndef ARCWISE_TEXT_TAGGING_VITERBI_H_
#define ARCWISE_TEXT_TAGGING_VITERBI_H_

#include <functional>
#include <span>
#include <vector>

#include "text/tagging/trellis.h"

namespace arcwise {

// The tags that each word of some sentences may have, with their scores. A column of one node that
// stands for the boundary lies at each end of each sentence, so the first word is column 1.
class Lattice {
 public:
  static constexpr int kBoundary = -1;

  struct Node {
    int tag;
    float score;
  };

  // Leaving out the scores of forced edges changes no path, but does change the sums along it.
  enum class Edges { kAll, kUnforced };
  explicit Lattice(Edges scored = Edges::kAll) : scored_(scored) {}

  // Building: Start(), then for each sentence AddWord() for each word, with at least one node, and
  // EndSentence().
  void Start();
  void AddWord(std::span<const Node> nodes);
  void EndSentence();

  int columns() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const Node> operator[](int column) const {
    return {nodes_.data() + starts_[column], nodes_.data() + starts_[column + 1]};
  }

  // Whether the edges into a column have scores. A forced edge is the only one.
  bool IsScored(int column) const {
    return scored_ == Edges::kAll || starts_[column + 1] - starts_[column - 1] > 2;
  }

  // Calls visit(column, previous tag, tag) for each edge that has a score, in the order in which
  // Viterbi takes their scores.
  template <typename Visit>
  void ForEachEdge(Visit visit) const {
    for (int column = 1; column < columns(); ++column) {
      if (!IsScored(column)) continue;
      for (const Node& node : (*this)[column]) {
        for (const Node& previous : (*this)[column - 1]) visit(column, previous.tag, node.tag);
      }
    }
  }

 private:
  Edges scored_;
  std::vector<Node> nodes_;
  std::vector<int> starts_;
};

// Finds the path with the highest sum of node and edge scores (Viterbi 1967), in time linear in the
// number of edges. It keeps its memory from one call to the next.
class Viterbi {
 public:
  // The tag of each word, valid until the next call.
  std::span<const int> BestTags(const Lattice& lattice, std::span<const float> edge_scores);

  // After BestTags() on a lattice of one sentence.
  std::vector<Trellis::Cell> Describe(const Lattice& lattice,
                                      const std::function<std::string(int tag)>& name_of) const;

 private:
  struct Path {
    double score;
    int tag;
    int previous;
  };

  std::vector<Path> paths_;  // The best that ends at each node.
  std::vector<int> tags_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_VITERBI_H_
