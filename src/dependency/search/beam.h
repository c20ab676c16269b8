#ifndef ARCWISE_DEPENDENCY_SEARCH_BEAM_H_
#define ARCWISE_DEPENDENCY_SEARCH_BEAM_H_

#include <limits>
#include <span>
#include <vector>

#include "dependency/search/move_scorer.h"
#include "dependency/search/system.h"

namespace arcwise {

// Parses many sentences in step, keeping the `width` best paths through each. O(n * width).
class BeamSearch {
 public:
  // A path from the initial state.
  struct Hypothesis {
    State state;
    float score;
    int parent;  // The hypothesis before the last move, or -1.
    Move move;
  };

  // What lets a beam stay narrower than its width.
  struct Pruning {
    // A path that falls further behind the leader is dropped.
    float gap = std::numeric_limits<float>::infinity();

    // Whether to keep only the best of the paths whose states have the same words on top. They
    // would mostly go on alike (Huang & Sagae 2010).
    bool merges = false;
  };

  explicit BeamSearch(int width) : width_(width) {}
  BeamSearch(int width, Pruning pruning) : width_(width), pruning_(pruning) {}

  // The trees come with their lengths, and are filled in. State::sentence counts them from
  // `first_sentence`.
  void Parse(TransitionSystem& system, MoveScorer& scorer, std::span<Tree> trees,
             int first_sentence = 0);

  // After Parse(): the best hypothesis for a sentence after 0, 1, ... 2n moves.
  std::span<const int> Leaders(int sentence) const { return beams_[sentence].leaders; }
  int FinalCount(int sentence) const { return beams_[sentence].size; }  // From the last leader on.
  const Hypothesis& operator[](int index) const { return hypotheses_[index]; }

 private:
  // The current hypotheses of one sentence: `size` of them from the last leader on, best first.
  struct Beam {
    std::vector<int> leaders;
    int size;
  };

  struct Candidate {
    float score;
    int parent;
    Move move;
    int16_t label;
  };

  void ScoreChoices(const TransitionSystem& system, MoveScorer& scorer);
  void Advance(TransitionSystem& system, bool labelled, Beam& beam, const MoveScores*& scores);
  bool IsWithinGap(const Candidate& candidate) const {
    return candidate.score >= candidates_.front().score - pruning_.gap;
  }

  int width_;
  Pruning pruning_;
  std::vector<Hypothesis> hypotheses_;
  std::vector<Beam> beams_;
  std::vector<int> unfinished_;
  std::vector<State> choices_;
  std::vector<MoveScores> scores_;
  std::vector<Candidate> candidates_;
  std::vector<uint64_t> merge_keys_;  // Of the states that one step has made.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SEARCH_BEAM_H_
