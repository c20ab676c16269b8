#include <limits>

#include "dependency/search/greedy.h"
#include "transition/move_learner.h"

namespace arcwise {
namespace {

class GreedyLearner final : public MoveLearner {
 public:
  GreedyLearner(const ParserJob& job, const TransitionSettings& settings,
                const FeatureFile& features)
      : MoveLearner(job, settings, features),
        explore_(settings.explore),
        random_(Combine(settings.seed, Hash("explore"))) {}

  Random* random() override { return &random_; }
  std::string mistake_name() const override { return "wrong moves"; }

  int Learn(int round, std::span<const int> batch, const WordTable& words) override {
    // The mistakes of an untrained model are not the ones that it will have to recover from.
    exploring_ = round > 0;
    mistakes_ = 0;
    search_.Parse(system_, *this, StartBatch(batch, words));
    return mistakes_;
  }

  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override {
    scorer_.Score(system, states, scores);
    corrections_.clear();
    for (int i = 0; i < std::ssize(states); ++i) {
      const Move next = Judge(i, states[i], scores[i]);
      scores[i] = {};
      scores[i].scores[next] = 1;
    }
    perceptron_.Learn(*words_, scorer_.items(), corrections_);
  }

 private:
  // Notes any correction, and returns the move to follow.
  Move Judge(int item, const State& state, const MoveScores& scored) {
    const std::array<int, kMoveCount> costs = OracleOf(state).Costs(system_, state);
    const Moves& legal = system_.Legal(state);
    MoveScores only_right = scored;
    MoveScores handicapped = scored;
    for (const Move move : legal) {
      if (costs[move] == 0) continue;
      only_right.scores[move] = -std::numeric_limits<float>::infinity();
      handicapped.scores[move] += margin_;
    }
    const Move right = only_right.Best(legal);
    if (const Move rival = handicapped.Best(legal); costs[rival] > 0) {
      corrections_.push_back({item, right, 1});
      corrections_.push_back({item, rival, -1});
    }
    const Move chosen = scored.Best(legal);
    if (costs[chosen] > 0) ++mistakes_;
    return exploring_ && random_.Chance(explore_) ? chosen : right;
  }

  float explore_;
  Random random_;
  GreedySearch search_;
  bool exploring_ = false;
  int mistakes_ = 0;
};

}  // namespace

std::unique_ptr<HeadLearner> NewGreedyLearner(const ParserJob& job,
                                              const TransitionSettings& settings,
                                              const FeatureFile& features) {
  return std::make_unique<GreedyLearner>(job, settings, features);
}

}  // namespace arcwise
