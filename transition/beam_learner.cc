#include "dependency/search/beam.h"
#include "transition/move_learner.h"

namespace arcwise {
namespace {

class BeamLearner final : public MoveLearner {
 public:
  BeamLearner(const ParserJob& job, const TransitionSettings& settings, const FeatureFile& features)
      : MoveLearner(job, settings, features), search_(settings.beam) {}

  std::string mistake_name() const override { return "wrong heads"; }

  int Learn(int /*round*/, std::span<const int> batch, const WordTable& words) override {
    const std::span<Tree> trees = StartBatch(batch, words);
    search_.Parse(system_, *this, trees);

    items_.Clear();
    corrections_.clear();
    int mistakes = 0;
    for (int i = 0; i < std::ssize(trees); ++i) {
      const State start = system_.Start(i, trees[i].length());
      const std::vector<int>& gold = OracleOf(start).heads();
      int wrong = 0;
      for (size_t word = 1; word < gold.size(); ++word)
        wrong += trees[i].heads[word] != gold[word] ? 1 : 0;
      if (wrong > 0) CorrectLargestViolation(start);
      mistakes += wrong;
    }
    perceptron_.Learn(words, items_, corrections_);
    return mistakes;
  }

  // Gives each move a head start in proportion to its cost, so that the search finds the paths that
  // come within the margin of the gold one.
  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override {
    scorer_.Score(system, states, scores);
    for (size_t i = 0; i < states.size(); ++i) {
      const std::array<int, kMoveCount> costs = OracleOf(states[i]).Costs(system, states[i]);
      for (int move = 0; move < kMoveCount; ++move) {
        scores[i].scores[move] += margin_ * static_cast<float>(costs[move]);
      }
    }
  }

 private:
  void FollowOracle(State state) {
    gold_states_.clear();
    gold_moves_.clear();
    while (!system_.Legal(state).empty()) {
      gold_states_.push_back(state);
      gold_moves_.push_back(OracleOf(state).Next(system_, state));
      state = system_.Apply(state, gold_moves_.back());
    }
    gold_scores_.resize(gold_states_.size());
    scorer_.Score(system_, gold_states_, gold_scores_);
  }

  void CorrectLargestViolation(const State& start) {
    FollowOracle(start);
    const std::span<const int> leaders = search_.Leaders(start.sentence);
    size_t steps = 0;
    float largest = 0;
    float gold_score = 0;
    for (size_t step = 0; step < gold_states_.size(); ++step) {
      if (IsChoice(system_.Legal(gold_states_[step]), false)) {
        gold_score += gold_scores_[step].scores[gold_moves_[step]];
      }
      if (const float lead = search_[leaders[step + 1]].score - gold_score; lead >= largest) {
        largest = lead;
        steps = step + 1;
      }
    }

    path_.resize(steps + 1);
    path_[steps] = leaders[steps];
    for (size_t step = steps; step > 0; --step) path_[step - 1] = search_[path_[step]].parent;
    size_t step = 0;
    while (step < steps && search_[path_[step + 1]].move == gold_moves_[step]) ++step;
    for (; step < steps; ++step) {
      Add(gold_states_[step], gold_moves_[step], 1);
      Add(search_[path_[step]].state, search_[path_[step + 1]].move, -1);
    }
  }

  void Add(const State& state, Move move, float amount) {
    if (!IsChoice(system_.Legal(state), false)) return;
    corrections_.push_back({items_.size(), move, amount});
    AddState(system_, state, *words_, items_);
  }

  BeamSearch search_;
  std::vector<State> gold_states_;
  std::vector<Move> gold_moves_;
  std::vector<MoveScores> gold_scores_;
  std::vector<int> path_;
  Items items_{MoveNotation()};
};

}  // namespace

std::unique_ptr<HeadLearner> NewBeamLearner(const ParserJob& job,
                                            const TransitionSettings& settings,
                                            const FeatureFile& features) {
  return std::make_unique<BeamLearner>(job, settings, features);
}

}  // namespace arcwise
