#include "transition/greedy.h"

namespace arcwise {

[[gnu::flatten]] void GreedySearch::Parse(TransitionSystem& system, MoveScorer& scorer,
                                          std::span<Tree> trees) {
  const bool labelled = scorer.gives_labels();
  size_t unfinished = 0;

  // Takes forced moves, then either queues the state for scoring or reads off its tree.
  const auto settle = [&](State state) {
    for (Moves legal = system.Legal(state); !legal.empty(); legal = system.Legal(state)) {
      if (MoveScorer::IsChoice(legal, labelled)) {
        states_[unfinished++] = state;
        return;
      }
      state = system.Apply(state, legal.front());
    }
    system.ReadTree(state, trees[state.sentence]);
  };

  system.Clear();
  states_.resize(trees.size());
  for (int i = 0; i < std::ssize(trees); ++i) settle(system.Start(i, trees[i].length()));
  while (unfinished > 0) {
    states_.resize(unfinished);
    scores_.resize(unfinished);
    scorer.Score(system, states_, scores_);
    unfinished = 0;
    for (size_t i = 0; i < states_.size(); ++i) {
      const Move move = scores_[i].Best(system.Legal(states_[i]));
      settle(system.Apply(states_[i], move, scores_[i].labels[move]));
    }
  }
}

}  // namespace arcwise
