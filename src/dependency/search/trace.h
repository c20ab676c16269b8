#ifndef ARCWISE_DEPENDENCY_SEARCH_TRACE_H_
#define ARCWISE_DEPENDENCY_SEARCH_TRACE_H_

#include <functional>
#include <span>
#include <vector>

#include "dependency/search/move_scorer.h"
#include "model/insight.h"

namespace arcwise {

// What made a scorer prefer one move to another in the state that it scored last.
using MoveReasons = std::function<std::vector<WeightedFeature>(Move taken, Move rival)>;

struct TraceRequest {
  MoveScorer* scorer = nullptr;  // Without one, nothing is scored.
  MoveReasons reasons = {};
  const Tree* gold = nullptr;  // Without one, no move is wrong.
};

// Describes each state on a whole path through sentence 0.
Trace TraceMoves(TransitionSystem& system, std::span<const Move> path, const TraceRequest& request);

// The static oracle's path to a tree, with any crossing arcs lifted.
Trace TraceOracle(TransitionSystem::Kind kind, const Tree& gold);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_TRACE_H_
