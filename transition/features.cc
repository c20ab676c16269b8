#include "transition/features.h"

#include <algorithm>

namespace arcwise {

const Notation& MoveNotation() {
  static const auto& notation =
      *new Notation{"moves",
                    {"s0",       "s1",       "s2",      "b0",   "b1", "b2", "b3",  //
                     "s0l",      "s0l2",     "s0r",     "s0r2",                    //
                     "s1l",      "s1l2",     "s1r",     "s1r2",                    //
                     "b0l",      "b0l2",                                           //
                     "s0-first", "s1-first", "b0-first"},
                    {"distance(s0,b0)", "distance(s1,s0)", "agreement(s0,b0)", "agreement(s1,s0)",
                     "s0.left-valency", "s0.right-valency", "s1.left-valency", "s1.right-valency",
                     "b0.left-valency"}};
  return notation;
}

[[gnu::flatten]] void AddState(const TransitionSystem& system, const State& state,
                               const WordTable& words, Items& items, int slots) {
  const WordTable::Rows row = words.rows(state.sentence);
  const Subtree& s0 = system.Stack(state, 0);
  const Items::Rest rest = items.Add(row[s0.word], row[s0.word_below]);
  if (slots <= 2) return;
  const Subtree& s1 = system.Below(s0);
  const Subtree& b0 = system.Front(state);
  const auto valency = [](const Subtree::Side& side) { return std::min<int>(side.valency, 5); };
  rest.And(row[s1.word_below])
      .And(row[b0.word], row[b0.word + 1], row[b0.word + 2], row[b0.word + 3])
      .And(row[s0.left.outer.word], row[s0.left.second.word])
      .And(row[s0.right.outer.word], row[s0.right.second.word])
      .And(row[s1.left.outer.word], row[s1.left.second.word])
      .And(row[s1.right.outer.word], row[s1.right.second.word])
      .And(row[b0.left.outer.word], row[b0.left.second.word])
      .And(row[s0.first], row[s1.first], row[b0.first])
      .And(DistanceBucket(s0.word, b0.word), s1.word > 0 ? DistanceBucket(s1.word, s0.word) : 0)
      .And(words.Agreement(row[s0.word], row[b0.word]), words.Agreement(row[s1.word], row[s0.word]))
      .And(valency(s0.left), valency(s0.right), valency(s1.left), valency(s1.right))
      .And(valency(b0.left));
}

[[gnu::flatten]] void LinearMoveScorer::Score(const TransitionSystem& system,
                                              std::span<const State> states,
                                              std::span<MoveScores> scores) {
  items_.Clear();
  const int slots = model_.templates().slots;
  for (const State& state : states) AddState(system, state, *words_, items_, slots);
  model_.Score(*words_, items_, scores_);
  for (int i = 0; i < items_.size(); ++i) {
    std::copy_n(scores_[i].begin(), kMoveCount, scores[i].scores.begin());
  }
}

}  // namespace arcwise
