#include "dependency/search/trace.h"

#include <algorithm>
#include <optional>

#include "dependency/search/oracle.h"

namespace arcwise {
namespace {

MoveStep DescribeState(const TransitionSystem& system, const State& state, Move move) {
  MoveStep step;
  for (const Subtree* item = &system.Stack(state, 0); item->word != kNoWord;
       item = &system.Below(*item)) {
    step.stack.push_back(item->word);
  }
  std::ranges::reverse(step.stack);
  step.front = system.Front(state).word;
  if (move != kShift) {
    step.head = system.ArcOf(state, move).head;
    step.dependent = system.ArcOf(state, move).dependent;
  }
  return step;
}

}  // namespace

Trace TraceMoves(TransitionSystem& system, std::span<const Move> path,
                 const TraceRequest& request) {
  std::optional<Oracle> oracle;
  if (request.gold != nullptr) oracle.emplace(*request.gold);
  system.Clear();
  State state = system.Start(0, static_cast<int>(path.size() / 2));
  Trace trace;
  for (const Move move : path) {
    MoveStep& step = trace.steps.emplace_back(DescribeState(system, state, move));
    Moves legal = system.Legal(state);
    MoveScores scores;
    step.is_scored =
        request.scorer != nullptr && MoveScorer::IsChoice(legal, request.scorer->gives_labels());
    if (step.is_scored) request.scorer->Score(system, {&state, 1}, {&scores, 1});
    std::ranges::stable_sort(
        legal, {}, [&](Move other) { return std::pair(other != move, -scores.scores[other]); });
    for (const Move option : legal) {
      step.options.push_back({kMoveNames[option], scores.labels[option], scores.scores[option],
                              !oracle || oracle->IsRight(system, state, option)});
    }
    if (request.reasons && legal.size() > 1) step.features = request.reasons(move, legal[1]);

    // Only arc-hybrid has an oracle that can judge the moves after a mistake.
    if (!step.options[0].is_right && system.kind() == TransitionSystem::Kind::kArcStandard)
      oracle.reset();
    state = system.Apply(state, move, scores.labels[move]);
  }
  return trace;
}

Trace TraceOracle(TransitionSystem::Kind kind, const Tree& gold) {
  const Oracle oracle(gold);
  TransitionSystem system(kind, std::ranges::count(oracle.heads(), 0) == 1);
  std::vector<Move> path;
  for (State state = system.Start(0, gold.length()); !system.Legal(state).empty();) {
    state = system.Apply(state, path.emplace_back(oracle.Next(system, state)));
  }
  return TraceMoves(system, path, {});
}

}  // namespace arcwise
