#ifndef ARCWISE_TRANSITION_MARGINS_H_
#define ARCWISE_TRANSITION_MARGINS_H_

#include <span>

#include "model/insight.h"
#include "transition/move_scorer.h"

namespace arcwise {

// Builds trees that a search has found once more, and gives each word the narrowest lead that the
// way to its tree had over any other way, among the steps that could have changed its head.
void WeighMoves(TransitionSystem& system, MoveScorer& scorer, std::span<const Tree> trees,
                std::span<Margins> margins);

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_MARGINS_H_
