#include "dependency/search/greedy.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace arcwise {

[[gnu::flatten]] void GreedySearch::Parse(TransitionSystem& system, MoveScorer& scorer,
                                          std::span<Tree> trees) {
  const bool labelled = scorer.gives_labels();
  size_t unfinished = 0;

  // Takes forced moves, then either queues the state for scoring or reads off its tree.
  const auto settle = [&](State state) {
    while (!system.Legal(state).empty()) {
      const Moves& legal = system.Legal(state);
      if (MoveScorer::IsChoice(legal, labelled)) {
        states_[unfinished++] = state;
        return;
      }
      state = system.Apply(state, legal.front());
    }
    system.ReadTree(state, trees[state.sentence]);
  };

  const size_t lanes = std::min(trees.size(), scorer.states_at_once());
  order_.resize(trees.size());
  std::iota(order_.begin(), order_.end(), 0);
  // With the longest sentences first, the lanes stay full until nearly the end.
  if (lanes < trees.size())
    std::ranges::sort(order_, std::greater(), [&](int i) { return trees[i].length(); });
  auto next = order_.begin();
  const auto fill_lanes = [&] {
    for (; unfinished < lanes && next != order_.end(); ++next)
      settle(system.Start(*next, trees[*next].length()));
  };

  system.Clear();
  states_.resize(lanes);
  fill_lanes();
  while (unfinished > 0) {
    states_.resize(unfinished);
    scores_.resize(unfinished);
    scorer.Score(system, states_, scores_);
    TakeBestMoves(system);
    unfinished = 0;
    for (const State& state : states_) settle(state);
    fill_lanes();
  }
}

// The move is hard to predict, so the states are first sorted by it.
void GreedySearch::TakeBestMoves(TransitionSystem& system) {
  std::array<size_t, kMoveCount> counts{};
  for (std::vector<int>& takers : takers_) takers.resize(states_.size());
  for (int i = 0; i < std::ssize(states_); ++i) {
    const Move move = scores_[i].Best(system.Legal(states_[i]));
    takers_[move][counts[move]++] = i;
  }
  for (const Move move : {kShift, kLeftArc, kRightArc}) {
    for (const int i : std::span(takers_[move]).first(counts[move])) {
      states_[i] = system.Apply(states_[i], move, scores_[i].labels[move]);
    }
  }
}

}  // namespace arcwise
