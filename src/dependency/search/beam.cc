#include "dependency/search/beam.h"
#include <algorithm>
#include "base/best_few.h"

namespace arcwise {

namespace {

// A hash of the top three words of the stack and the next of the buffer, and of where the subtrees
// of those that can take an arc begin.
uint64_t MergeKeyOf(const TransitionSystem& system, const State& state) {
  const auto packed = [](const Subtree& subtree) {
    return (int64_t{subtree.word_below} * 65536 + subtree.first) * 65536 + subtree.word;
  };
  const Subtree& s0 = system.Stack(state, 0);
  return 0x9e3779b97f4a7c15 * packed(s0) + 0xbf58476d1ce4e5b9 * packed(system.Below(s0)) +
         packed(system.Front(state));
}

}  // namespace

void BeamSearch::Parse(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
                       int first_sentence) {
  system.Clear();
  hypotheses_.clear();
  beams_.resize(std::max(beams_.size(), trees.size()));
  unfinished_.clear();
  for (int i = 0; i < std::ssize(trees); ++i) {
    hypotheses_.push_back({system.Start(first_sentence + i, trees[i].length()), 0, -1, kShift});
    beams_[i].leaders.assign(1, i);
    beams_[i].size = 1;
    unfinished_.push_back(i);
  }

  const bool labelled = scorer.gives_labels();
  for (int moves = 1; !unfinished_.empty(); ++moves) {
    ScoreChoices(system, scorer);
    const MoveScores* scores = scores_.data();
    for (const int sentence : unfinished_) Advance(system, labelled, beams_[sentence], scores);
    std::erase_if(unfinished_, [&](int sentence) { return moves == 2 * trees[sentence].length(); });
  }
  for (int i = 0; i < std::ssize(trees); ++i) {
    system.ReadTree(hypotheses_[beams_[i].leaders.back()].state, trees[i]);
  }
}

void BeamSearch::ScoreChoices(const TransitionSystem& system, MoveScorer& scorer) {
  const bool labelled = scorer.gives_labels();
  choices_.clear();
  for (const int sentence : unfinished_) {
    const Beam& beam = beams_[sentence];
    for (int i = 0; i < beam.size; ++i) {
      const State& state = hypotheses_[beam.leaders.back() + i].state;
      if (MoveScorer::IsChoice(system.Legal(state), labelled)) choices_.push_back(state);
    }
  }
  scores_.resize(choices_.size());
  if (!choices_.empty()) scorer.Score(system, choices_, scores_);
}

[[gnu::flatten]] void BeamSearch::Advance(TransitionSystem& system, bool labelled, Beam& beam,
                                          const MoveScores*& scores) {
  static constexpr MoveScores kForced;
  candidates_.clear();
  for (int index = beam.leaders.back(); index < beam.leaders.back() + beam.size; ++index) {
    const Hypothesis& parent = hypotheses_[index];
    const Moves& legal = system.Legal(parent.state);
    const MoveScores& scored = MoveScorer::IsChoice(legal, labelled) ? *scores++ : kForced;
    for (const Move move : legal) {
      const Candidate candidate = {parent.score + scored.scores[move], index, move,
                                   scored.labels[move]};
      if (candidates_.empty() || IsWithinGap(candidate))
        AddToBestFew(candidate, width_, candidates_);
    }
  }
  // The leader may have changed since a candidate came.
  while (!IsWithinGap(candidates_.back())) candidates_.pop_back();

  beam.leaders.push_back(static_cast<int>(hypotheses_.size()));
  merge_keys_.clear();
  for (const auto& [score, parent, move, label] : candidates_) {
    const State state = system.Apply(hypotheses_[parent].state, move, label);
    if (pruning_.merges) {
      const uint64_t key = MergeKeyOf(system, state);
      if (std::ranges::contains(merge_keys_, key)) continue;
      merge_keys_.push_back(key);
    }
    hypotheses_.push_back({state, score, parent, move});
  }
  beam.size = static_cast<int>(hypotheses_.size()) - beam.leaders.back();
}

}  // namespace arcwise
