#ifndef ARCWISE_DEPENDENCY_SEARCH_MARGINS_H_
#define ARCWISE_DEPENDENCY_SEARCH_MARGINS_H_

#include <span>
#include <vector>

#include "dependency/search/greedy.h"
#include "dependency/search/move_scorer.h"
#include "dependency/search/oracle.h"
#include "model/insight.h"

namespace arcwise {

// Gives each word the narrowest lead that the way to its tree had over any other way, among the
// steps that could have changed its head. It stands between a greedy search and its scorer, and
// notes each choice, as which moves were wrong is known only once the trees are.
class MarginFinder final : public MoveScorer {
 public:
  // Parses greedily, as GreedySearch does.
  void Parse(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
             std::span<Margins> margins);

  // For trees that another search has found. It builds them once more.
  void Retrace(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
               std::span<Margins> margins);

  bool gives_labels() const override { return scorer_->gives_labels(); }
  size_t states_at_once() const override { return scorer_->states_at_once(); }
  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override;

 private:
  void Walk(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees, bool steers);
  void AimAt(std::span<const Tree> trees);
  void SetMargins(const TransitionSystem& system, std::span<Margins> margins) const;

  MoveScorer* scorer_ = nullptr;
  bool steers_ = false;  // Toward the oracles' trees.
  GreedySearch greedy_;
  std::vector<Oracle> oracles_;
  std::vector<State> states_;
  std::vector<MoveScores> scores_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_MARGINS_H_
