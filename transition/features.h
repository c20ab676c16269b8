#ifndef ARCWISE_TRANSITION_FEATURES_H_
#define ARCWISE_TRANSITION_FEATURES_H_

#include <span>

#include "dependency/search/move_scorer.h"
#include "dependency/two_stage.h"
#include "linear/linear_model.h"

namespace arcwise {

const Notation& MoveNotation();
const FeatureLanguage& TransitionFeatures();

// Adds a state, as MoveNotation() describes it. State::sentence indexes `words`. It may leave
// unfilled all but the first `slots`.
void AddState(const TransitionSystem& system, const State& state, const WordTable& words,
              Items& items, int slots = Items::kAllSlots);

// Scores unlabelled moves with a linear model that has a column for each.
class LinearMoveScorer final : public MoveScorer {
 public:
  explicit LinearMoveScorer(const LinearModel& model) : model_(model) {}

  // The sentences of the states to come.
  void set_words(const WordTable& words) { words_ = &words; }

  bool gives_labels() const override { return false; }
  size_t states_at_once() const override { return size_t{2} * kGroupSize; }
  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override;

  // The states that were scored last.
  const Items& items() const { return items_; }

 private:
  const LinearModel& model_;
  const WordTable* words_ = nullptr;
  Items items_{MoveNotation()};
  ClassScores scores_;
};

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_FEATURES_H_
