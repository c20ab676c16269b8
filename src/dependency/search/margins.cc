#include "dependency/search/margins.h"

#include <algorithm>
#include <vector>

#include <limits>
#include "dependency/search/greedy.h"
#include "dependency/search/oracle.h"

namespace arcwise {
namespace {

// Steers a greedy search to the given trees, and notes the margins on the way.
class MarginScorer final : public MoveScorer {
 public:
  MarginScorer(MoveScorer& scorer, std::span<const Tree> trees, std::span<Margins> margins)
      : scorer_(scorer), oracles_(trees.begin(), trees.end()), margins_(margins) {}

  bool gives_labels() const override { return scorer_.gives_labels(); }

  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override {
    scorer_.Score(system, states, scores);
    for (size_t i = 0; i < states.size(); ++i) Steer(system, states[i], scores[i]);
  }

 private:
  void Steer(const TransitionSystem& system, const State& state, MoveScores& scores) {
    const Oracle& oracle = oracles_[state.sentence];
    Moves right;
    Moves wrong;
    for (const Move move : system.Legal(state))
      (oracle.IsRight(system, state, move) ? right : wrong).push_back(move);
    if (wrong.empty()) return;
    const Move move = scores.Best(right);
    const Move rival = scores.Best(wrong);
    const float lead = scores.scores[move] - scores.scores[rival];
    for (const Move other : wrong) scores.scores[other] = -std::numeric_limits<float>::infinity();

    const auto narrow = [&](int word) {
      float& margin = margins_[state.sentence][word].head;
      margin = std::min(margin, lead);
    };
    for (const Move either : {move, rival}) {
      if (either != kShift) narrow(system.ArcOf(state, either).dependent);
    }
    // Whether s0 is popped decides whether it can be the head of b0.
    const int b0 = system.Buffer(state, 0);
    const int s0 = system.Stack(state, 0).word;
    if (b0 != kNoWord && (move == kRightArc || oracle.heads()[b0] == s0)) narrow(b0);
  }

  MoveScorer& scorer_;
  std::vector<Oracle> oracles_;
  std::span<Margins> margins_;
};

}  // namespace

void FindMoveMargins(TransitionSystem& system, MoveScorer& scorer, std::span<const Tree> trees,
                     std::span<Margins> margins) {
  MarginScorer steering(scorer, trees, margins);
  std::vector<Tree> rebuilt(trees.begin(), trees.end());
  GreedySearch().Parse(system, steering, rebuilt);
}

}  // namespace arcwise
