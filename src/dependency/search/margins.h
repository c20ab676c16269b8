#ifndef ARCWISE_DEPENDENCY_SEARCH_MARGINS_H_
#define ARCWISE_DEPENDENCY_SEARCH_MARGINS_H_

#include <span>

#include "dependency/search/move_scorer.h"
#include "model/insight.h"

namespace arcwise {

// Builds trees that a search has found once more, and gives each word the narrowest lead that the
// way to its tree had over any other way, among the steps that could have changed its head.
void FindMoveMargins(TransitionSystem& system, MoveScorer& scorer, std::span<const Tree> trees,
                     std::span<Margins> margins);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_MARGINS_H_
