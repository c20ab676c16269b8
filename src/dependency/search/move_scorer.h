#ifndef ARCWISE_DEPENDENCY_SEARCH_MOVE_SCORER_H_
#define ARCWISE_DEPENDENCY_SEARCH_MOVE_SCORER_H_

#include <array>
#include <cstdint>
#include <span>

#include <limits>
#include "dependency/search/system.h"

namespace arcwise {

// What a model thinks of the moves from one state. A beam adds the scores up along a path.
struct MoveScores {
  std::array<float, kMoveCount> scores{};
  std::array<int16_t, kMoveCount> labels = {kNoLabel, kNoLabel, kNoLabel};  // The best for each.

  // The first among equals.
  Move Best(const Moves& moves) const {
    // Trying the last of fewer than three twice spares a branch that is hard to predict.
    const auto better = [&](int a, int b) { return a + (b - a) * int{scores[b] > scores[a]}; };
    return static_cast<Move>(better(better(moves.front(), moves[moves.size() / 2]), moves.back()));
  }
};

// A model, as a search sees it. It is asked about many states at once, of many sentences.
class MoveScorer {
 public:
  virtual ~MoveScorer() = default;

  // Whether it chooses labels. If so, it is also asked about an arc that is the only legal move.
  virtual bool gives_labels() const = 0;

  // The most that a greedy search should ask about at a time.
  virtual size_t states_at_once() const { return std::numeric_limits<size_t>::max(); }

  // Fills in the legal moves of each state.
  virtual void Score(const TransitionSystem& system, std::span<const State> states,
                     std::span<MoveScores> scores) = 0;

  // Whether there is anything to decide among these legal moves. If not, the move scores 0.
  static bool IsChoice(const Moves& legal, bool labelled) {
    return legal.size() > 1 || (labelled && !legal.empty() && legal.front() != kShift);
  }
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_MOVE_SCORER_H_
