#include "dependency/search/margins.h"

#include <algorithm>
#include <limits>

namespace arcwise {
namespace {

constexpr float kRuledOut = -std::numeric_limits<float>::infinity();

// The same scores, but for the moves that are not in a set. Its bits are numbered by Move.
MoveScores RestrictedTo(unsigned moves, MoveScores scores) {
  for (int move = 0; move < kMoveCount; ++move)
    scores.scores[move] = std::array{kRuledOut, scores.scores[move]}[moves >> move & 1];
  return scores;
}

}  // namespace

void MarginFinder::Parse(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
                         std::span<Margins> margins) {
  Walk(system, scorer, trees, false);
  AimAt(trees);
  SetMargins(system, margins);
}

void MarginFinder::Retrace(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
                           std::span<Margins> margins) {
  AimAt(trees);
  std::vector<Tree> rebuilt(trees.begin(), trees.end());
  Walk(system, scorer, rebuilt, true);
  SetMargins(system, margins);
}

void MarginFinder::Walk(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
                        bool steers) {
  scorer_ = &scorer;
  steers_ = steers;
  states_.clear();
  scores_.clear();
  greedy_.Parse(system, *this, trees);
}

void MarginFinder::AimAt(std::span<const Tree> trees) {
  oracles_.resize(std::max(oracles_.size(), trees.size()));
  for (size_t i = 0; i < trees.size(); ++i) oracles_[i].AimAt(trees[i].heads);
}

void MarginFinder::Score(const TransitionSystem& system, std::span<const State> states,
                         std::span<MoveScores> scores) {
  scorer_->Score(system, states, scores);
  states_.append_range(states);
  scores_.append_range(scores);
  for (size_t i = 0; steers_ && i < states.size(); ++i)
    scores[i] = RestrictedTo(oracles_[states[i].sentence].RightMoves(system, states[i]), scores[i]);
}

// Little here can be predicted, so it narrows the margin of the root in place of branching.
[[gnu::flatten]] void MarginFinder::SetMargins(const TransitionSystem& system,
                                               std::span<Margins> margins) const {
  for (size_t i = 0; i < states_.size(); ++i) {
    const State& state = states_[i];
    const Oracle& oracle = oracles_[state.sentence];
    const unsigned right = oracle.RightMoves(system, state);
    const Moves& legal = system.Legal(state);
    const MoveScores wrong = RestrictedTo(~right, scores_[i]);
    const Move move = RestrictedTo(right, scores_[i]).Best(legal);
    const Move rival = wrong.Best(legal);
    const float lead = scores_[i].scores[move] - wrong.scores[rival];
    const auto narrow = [&, own = margins[state.sentence].data()](bool is_at_stake, int word) {
      float& margin = own[word * int{is_at_stake}].head;
      margin = std::min(margin, lead);
    };
    for (const Move arc : {kLeftArc, kRightArc})
      narrow((int{move == arc} | int{rival == arc}) != 0, system.ArcOf(state, arc).dependent);

    // Whether s0 is popped decides whether it can be the head of b0.
    const int b0 = std::max(system.Buffer(state, 0), 0);
    narrow((int{move == kRightArc} | int{oracle.heads()[b0] == system.Stack(state, 0).word}) != 0,
           b0);
  }
}

}  // namespace arcwise
