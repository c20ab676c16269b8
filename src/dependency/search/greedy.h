#ifndef ARCWISE_DEPENDENCY_SEARCH_GREEDY_H_
#define ARCWISE_DEPENDENCY_SEARCH_GREEDY_H_

#include <span>
#include <vector>

#include <array>
#include "dependency/search/move_scorer.h"
#include "dependency/search/system.h"

namespace arcwise {

// Parses many sentences in step, taking the best move each time. Training steers it through a
// scorer that learns from each state and then favours the move that it wants followed.
class GreedySearch {
 public:
  // The trees come with their lengths, and are filled in. State::sentence indexes them.
  void Parse(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees);

 private:
  void TakeBestMoves(TransitionSystem& system);

  std::vector<int> order_;
  std::vector<State> states_;
  std::vector<MoveScores> scores_;
  std::array<std::vector<int>, kMoveCount> takers_;  // The states that take each move.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_GREEDY_H_
