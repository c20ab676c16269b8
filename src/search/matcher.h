#ifndef ARCWISE_SEARCH_MATCHER_H_
#define ARCWISE_SEARCH_MATCHER_H_

#include <cstdint>
#include <span>
#include <vector>

#include "search/node_tree.h"

namespace arcwise::search {

// Finds the matches of one pattern, by backtracking. For one thread.
class Matcher {
 public:
  // The node at which the pattern holds, and then that of each name or kNoNode. Two ways to match
  // that differ only in nodes without names are one match.
  using Match = std::vector<int>;

  static constexpr size_t kMostMatches = 100'000;  // In one sentence.
  static constexpr int64_t kMostWork = 500'000'000;

  // The pattern outlives the matcher.
  explicit Matcher(const Pattern& pattern) : pattern_(pattern) {}

  // In order, and valid until the next call. The sentence is a tree. Fails as bad usage if it is of
  // the other kind, and as bad input past the limits.
  std::span<const Match> Find(const Sentence& sentence);

  // Of the last sentence.
  const NodeTree& tree() const { return tree_; }

 private:
  // Goes on with the rest of the pattern. True stops the search.
  using Next = absl::FunctionRef<bool()>;

  // These call `next` for each way to bind the names of a condition, until it returns true.
  bool Solve(const Condition& condition, int node, Next next);
  bool Expand(const Condition& condition, int node, Next next);
  bool SolveNode(const Condition& condition, int node, Next next);
  bool SolveAll(std::span<const Condition> conditions, int node, Next next);

  bool Holds(const Condition& condition, int node);
  void Record(int node);
  void DropRepeats();

  const Pattern& pattern_;
  const Sentence* sentence_ = nullptr;
  NodeTree tree_;
  std::vector<int> named_;
  std::vector<Match> matches_;
  int64_t work_ = 0;

  // Whether each relation without names holds at each node, once that is known. It keeps the time
  // for such a pattern within its size times the square of the tree's.
  enum class Known : uint8_t { kNot, kHolds, kFails };
  std::vector<Known> known_;
};

}  // namespace arcwise::search

#endif  // ARCWISE_SEARCH_MATCHER_H_
