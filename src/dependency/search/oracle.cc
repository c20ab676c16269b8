#include "dependency/search/oracle.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace arcwise {

Oracle::Oracle(const Tree& gold) { AimAt(Projectivize(gold.heads)); }

void Oracle::AimAt(std::span<const int> heads) {
  const int length = static_cast<int>(heads.size()) - 1;
  heads_.assign_range(heads);
  children_.resize(length);
  starts_.assign(heads.size() + 1, 0);
  first_children_.assign(heads.size(), length + 1);
  last_children_.assign(heads.size(), kNoWord);
  for (int word = 1; word <= length; ++word) {
    ++starts_[heads[word]];
    last_children_[heads[word]] = word;
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int word = length; word >= 1; --word)
    first_children_[heads[word]] = children_[--starts_[heads[word]]] = word;
}

Move Oracle::Next(const TransitionSystem& system, const State& state) const {
  const Moves& legal = system.Legal(state);
  for (const Move move : legal) {
    if (move == kShift) continue;
    const auto [head, dependent] = system.ArcOf(state, move);
    const bool is_complete = last_children_[dependent] < system.Front(state).word;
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
  return (RightMoves(system, state) >> move & 1) != 0;
}

// The tests are hard to predict, so they are joined without branches.
unsigned Oracle::RightMoves(const TransitionSystem& system, const State& state) const {
  const Subtree& top = system.Stack(state, 0);
  const int s0 = top.word;
  const int s1 = std::max<int>(top.word_below, 0);
  const int b0 = system.Front(state).word;
  const unsigned is_complete = unsigned{last_children_[s0] < b0};
  const unsigned right = is_complete & unsigned{heads_[s0] == s1};
  unsigned left = 0;
  unsigned shift = 0;
  if (system.kind() == TransitionSystem::Kind::kArcHybrid) {
    // Neither a dependent of b0 may be left on the stack, nor its head below the top.
    const int next = std::min(b0, state.length);
    left = is_complete & unsigned{heads_[s0] == b0};
    shift = unsigned{heads_[next] >= s0} & unsigned{first_children_[next] > s0};
  } else {
    // After a shift, s0 returns to the top only by taking a dependent from the buffer.
    const int s2 = std::max<int>(system.Below(top).word_below, 0);
    const unsigned takes_s1 = unsigned{heads_[s1] == s0};
    left = takes_s1 & unsigned{last_children_[s1] < b0} & unsigned{heads_[s2] != s1};
    shift = (is_complete ^ 1) | (unsigned{heads_[s0] >= b0} & (takes_s1 ^ 1));
  }
  return shift << kShift | left << kLeftArc | right << kRightArc;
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
  const int leftmost = std::min({heads_[b0], b0, first_children_[b0]});
  for (const Subtree* item = &system.Stack(state, 0); item->word >= leftmost;
       item = &system.Below(*item)) {
    if (heads_[item->word] == b0 || (heads_[b0] == item->word && item->word != s0)) ++lost[kShift];
  }
  return lost;
}

}  // namespace arcwise
