#include "dependency/search/oracle.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace arcwise {

Oracle::Oracle(const Tree& gold)
    : heads_(Projectivize(gold.heads)), children_(gold.length()), starts_(heads_.size() + 1) {
  for (int word = 1; word <= gold.length(); ++word) ++starts_[heads_[word]];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int word = gold.length(); word >= 1; --word) children_[--starts_[heads_[word]]] = word;
}

Move Oracle::Next(const TransitionSystem& system, const State& state) const {
  const Moves& legal = system.Legal(state);
  for (const Move move : legal) {
    if (move == kShift) continue;
    const auto [head, dependent] = system.ArcOf(state, move);
    const bool is_complete = LastChild(dependent) < system.Front(state).word;
    if (heads_[dependent] == head && is_complete) return move;
  }
  return legal.front();
}

std::array<int, kMoveCount> Oracle::Costs(const TransitionSystem& system,
                                          const State& state) const {
  std::array<int, kMoveCount> costs = {1, 1, 1};
  if (system.kind() == TransitionSystem::Kind::kArcStandard) {
    costs[Next(system, state)] = 0;
    return costs;
  }
  costs = ArcsLost(system, state);
  // Where the root takes one dependent, a gold arc may be in reach only through an illegal move.
  int lowest = std::numeric_limits<int>::max();
  for (const Move move : system.Legal(state)) lowest = std::min(lowest, costs[move]);
  for (int& cost : costs) cost -= lowest;
  return costs;
}

bool Oracle::IsRight(const TransitionSystem& system, const State& state, Move move) const {
  if (system.kind() == TransitionSystem::Kind::kArcHybrid) return Costs(system, state)[move] == 0;
  const int s0 = system.Stack(state, 0).word;
  const int b0 = system.Front(state).word;
  const auto has_child_below = [&](int depth) {
    const int below = system.Stack(state, depth + 1).word;
    return below != kNoWord && heads_[below] == system.Stack(state, depth).word;
  };
  // After a shift, s0 returns to the top only by taking a dependent from the buffer.
  if (move == kShift) return LastChild(s0) >= b0 || (heads_[s0] >= b0 && !has_child_below(0));
  const auto [head, dependent] = system.ArcOf(state, move);
  return heads_[dependent] == head && LastChild(dependent) < b0 &&
         !(move == kLeftArc && has_child_below(1));
}

std::array<int, kMoveCount> Oracle::ArcsLost(const TransitionSystem& system,
                                             const State& state) const {
  const int s0 = system.Stack(state, 0).word;
  const int s1 = system.Stack(state, 1).word;
  const int b0 = system.Front(state).word;
  std::array<int, kMoveCount> lost{};

  // Popping s0 loses its dependents in the buffer, and its head unless the move attaches it there.
  const std::span<const int> children = ChildrenOf(s0);
  const auto waiting = static_cast<int>(children.end() - std::ranges::lower_bound(children, b0));
  lost[kLeftArc] = waiting + (heads_[s0] == s1 || heads_[s0] > b0 ? 1 : 0);
  lost[kRightArc] = waiting + (heads_[s0] >= b0 ? 1 : 0);

  // Pushing b0 loses its dependents on the stack, and its head if that lies below s0.
  if (b0 > state.length) return lost;
  const int leftmost = std::min(heads_[b0], ChildrenOf(b0).empty() ? b0 : ChildrenOf(b0).front());
  for (const Subtree* item = &system.Stack(state, 0); item->word >= leftmost;
       item = &system.Below(*item)) {
    if (heads_[item->word] == b0 || (heads_[b0] == item->word && item->word != s0)) ++lost[kShift];
  }
  return lost;
}

}  // namespace arcwise
