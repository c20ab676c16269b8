#ifndef ARCWISE_GRAMMAR_TREES_H_
#define ARCWISE_GRAMMAR_TREES_H_

#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

#include "absl/container/node_hash_map.h"
#include "grammar/forest.h"

namespace arcwise::cfg {

// One tree of a forest, in the order in which it is written.
struct Derivation {
  // A symbol opens, unless this is its end. A word has no end.
  struct Mark {
    int symbol;  // kNone at an end.
    int word = kNone;
  };

  std::vector<Mark> marks;
  double score = 0;
};

// Even a forest that has not kept its edges has this. It must have a root.
Derivation BestTree(const Forest& forest);

// Lists the trees of a forest that has no cycle, in a fixed order and in constant memory.
class TreeList {
 public:
  explicit TreeList(const Forest& forest);
  std::optional<Derivation> Next();

 private:
  const Forest& forest_;
  std::vector<uint64_t> counts_;  // They stop at a number that no list will reach.
  uint64_t next_ = 0;
};

// Lists the trees of any forest from the best on, and finds each only when it is asked for (Huang &
// Chiang 2005).
class TreeRanking {
 public:
  explicit TreeRanking(const Forest& forest) : forest_(forest) {}
  std::optional<Derivation> Next();

  // A tree of a node: an edge, and the rank of a tree for each of its parts.
  struct Choice {
    Forest::Parts parts;
    uint64_t left = 0;
    uint64_t right = 0;
    double score = 0;

    bool operator<(const Choice& other) const { return score < other.score; }
  };

 private:
  struct Ranks {
    std::vector<Choice> found;
    std::priority_queue<Choice> candidates;
    bool is_complete = false;
  };

  Ranks& RanksOf(int node);
  bool IsOpen(int node, uint64_t rank);
  void Find(int node, uint64_t rank);

  const Forest& forest_;
  absl::node_hash_map<int, Ranks> ranks_;
  uint64_t next_ = 0;
};

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_TREES_H_
