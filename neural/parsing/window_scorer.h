#ifndef ARCWISE_NEURAL_PARSING_WINDOW_SCORER_H_
#define ARCWISE_NEURAL_PARSING_WINDOW_SCORER_H_

#include <array>
#include <span>
#include <vector>

#include "dependency/scheme.h"
#include "dependency/search/move_scorer.h"
#include "neural/input/further_layers.h"
#include "neural/input/window.h"
#include "neural/parsing/channel_products.h"
#include "neural/parsing/label_choice.h"
#include "nn/kernels/elementwise.h"
#include "nn/linear.h"

namespace arcwise::nn {

// A trained feed-forward net over a window of the parser state. It is immutable.
struct WindowModel {
  WindowModel(const Archive& archive, const WindowSettings& settings, const Scheme& scheme);

  Window window;
  int hidden;
  Activation activation;
  FurtherLayers further;
  std::vector<ChannelProducts> channels;
  Table<int16_t> biases;       // Of the first hidden layer, in fixed point.
  std::vector<Linear> layers;  // The further hidden layers, and last the output layer.
  LabelChoice labels;

  // A beam compares states, so it needs log-probabilities. A greedy search can do without.
  bool normalizes;
};

// Runs that net for one thread.
class WindowScorer : public MoveScorer {
 public:
  explicit WindowScorer(const WindowModel& model);

  // Takes in the sentences that State::sentence indexes from now on.
  void Prepare(std::span<const Sentence> sentences);

  // The net's outputs for each state, valid until the next call.
  ConstFloats Outputs(const TransitionSystem& system, std::span<const State> states);

  bool gives_labels() const override { return model_.window.gives_labels(); }
  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override;

 private:
  void ListRows(const TransitionSystem& system, const State& state, std::span<const int16_t*> rows);
  float LogSumOfLegal(const Moves& legal, std::span<const float> outputs) const;

  const WindowModel& model_;
  std::vector<ChannelProducts::Workspace> channels_;
  std::vector<int> first_slots_;
  std::vector<int> slots_;
  Table<const int16_t*> rows_;  // For each state.
  Matrix hidden_;
  std::vector<Linear::Workspace> layers_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_WINDOW_SCORER_H_
