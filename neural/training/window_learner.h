#ifndef ARCWISE_NEURAL_TRAINING_WINDOW_LEARNER_H_
#define ARCWISE_NEURAL_TRAINING_WINDOW_LEARNER_H_

#include <span>
#include <vector>

#include "dependency/parser_method.h"
#include "dependency/search/greedy.h"
#include "dependency/search/oracle.h"
#include "model/trainer.h"
#include "neural/training/window_net.h"

namespace arcwise::nn {

// Parses training sentences greedily with a WindowNet, and learns from the oracle at each state.
class WindowLearner : private MoveScorer {
 public:
  // All arguments outlive the learner.
  WindowLearner(const ParserJob& job, const SearchSettings& settings, const Window& window,
                WindowNet net);

  // Adds the gradient of the sentences at `batch` to the net's, and returns their loss. `explore`
  // is the chance of following the net's own move where it is wrong.
  double Learn(std::span<const int> batch, float explore, Random& random);

 private:
  bool gives_labels() const override { return window_.gives_labels(); }
  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override;

  void ListRightOutputs(const State& state, const Moves& legal);
  void LearnHint(const State& state, std::span<float> scores);
  MoveScores Steer(std::span<const float> outputs);

  const ParserJob& job_;
  std::vector<Oracle> oracles_;  // Of the batch.
  const Window& window_;
  WindowNet net_;
  TransitionSystem system_;
  GreedySearch search_;
  std::vector<Tree> trees_;
  std::vector<int> right_;

  // Of the current call of Learn().
  std::span<const int> batch_;
  float explore_ = 0;
  Random* random_ = nullptr;
  double loss_ = 0;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_TRAINING_WINDOW_LEARNER_H_
