#ifndef ARCWISE_DEPENDENCY_SEARCH_ORACLE_H_
#define ARCWISE_DEPENDENCY_SEARCH_ORACLE_H_

#include <array>
#include <span>
#include <vector>

#include "dependency/search/system.h"

namespace arcwise {

// Knows the moves that lead to one gold tree.
class Oracle {
 public:
  // Crossing arcs are lifted.
  explicit Oracle(const Tree& gold);

  Oracle() = default;

  // Takes up another tree, which is projective.
  void AimAt(std::span<const int> heads);

  // The projective tree that the oracle aims at.
  const std::vector<int>& heads() const { return heads_; }

  // The static oracle: the canonical move from a state on the way to the gold tree. From any other
  // state that is not final, some legal move.
  Move Next(const TransitionSystem& system, const State& state) const;

  // For each legal move, how much worse it is than the best one, which costs 0. For arc-hybrid this
  // is the dynamic oracle of Goldberg & Nivre (2013): the number of gold arcs that the move puts
  // out of reach, from any state. For arc-standard, every move but Next() costs 1.
  std::array<int, kMoveCount> Costs(const TransitionSystem& system, const State& state) const;

  // Whether a legal move gives up no gold arc, even if it is not the canonical one. For
  // arc-standard, the whole gold tree must still be in reach.
  bool IsRight(const TransitionSystem& system, const State& state, Move move) const;

  // The same for all moves, in constant time, as bits that are numbered by Move. The whole gold
  // tree must be in reach for either system. The bit of an illegal move means nothing.
  unsigned RightMoves(const TransitionSystem& system, const State& state) const;

 private:
  std::span<const int> ChildrenOf(int word) const {
    return {children_.data() + starts_[word], children_.data() + starts_[word + 1]};
  }

  std::array<int, kMoveCount> ArcsLost(const TransitionSystem& system, const State& state) const;

  std::vector<int> heads_;
  std::vector<int> children_;        // Of each word in turn, from left to right.
  std::vector<int> starts_;          // Of each word's.
  std::vector<int> first_children_;  // Or a place past the end.
  std::vector<int> last_children_;   // Or kNoWord.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_ORACLE_H_
