#include "neural/parsing/window_scorer.h"

#include <cmath>
#include <limits>
#include <utility>

#include "nn/kernels/fixed_point.h"

namespace arcwise::nn {

WindowModel::WindowModel(const Archive& archive, const WindowSettings& settings,
                         const Scheme& scheme)
    : window(settings, scheme),
      hidden(settings.hidden),
      activation(settings.activation),
      further(activation, settings.layers, &archive),
      biases(1, RoundUp(hidden, kFixedPointPadding)),
      labels(scheme),
      normalizes(settings.beam > 1) {
  for (const Channel& channel : window.channels())
    channels.emplace_back(archive, settings, channel);
  ToFixedPoint(StoredMatrix(archive, "biases", hidden, 1).ToFloats().values(), biases[0].data());
  for (int layer = 1; layer < settings.layers; ++layer) {
    layers.emplace_back(archive, further.Name(layer), hidden, hidden);
  }
  layers.emplace_back(archive, "output", hidden, window.outputs());
}

WindowScorer::WindowScorer(const WindowModel& model)
    : model_(model),
      channels_(model.channels.size()),
      slots_(model.window.size()),

      layers_(model.layers.size()) {}

void WindowScorer::Prepare(std::span<const Sentence> sentences) {
  for (size_t i = 0; i < channels_.size(); ++i) model_.channels[i].Prepare(sentences, channels_[i]);
  first_slots_.assign(1, 0);
  for (const Sentence& sentence : sentences) {
    first_slots_.push_back(first_slots_.back() + Window::kSlotsBeforeWords + sentence.length());
  }
}

// The last row is that of the biases.
void WindowScorer::ListRows(const TransitionSystem& system, const State& state,
                            std::span<const int16_t*> rows) {
  model_.window.Read(system, state, first_slots_[state.sentence], slots_);
  const ptrdiff_t stride = model_.biases.columns();
  size_t input = 0;
  for (size_t channel = 0; channel < channels_.size(); ++channel) {
    const std::span<const int16_t* const> products = channels_[channel].slots;
    const int positions = model_.window.channels()[channel].width();
    for (int position = 0; position < positions; ++position, ++input) {
      rows[input] = products[slots_[input]] + position * stride;
    }
  }
  rows[input] = model_.biases[0].data();
}

ConstFloats WindowScorer::Outputs(const TransitionSystem& system, std::span<const State> states) {
  hidden_.Resize(static_cast<int>(states.size()), model_.biases.columns());
  rows_.Resize(hidden_.rows(), model_.window.size() + 1);
  for (int i = 0; i < hidden_.rows(); ++i) ListRows(system, states[i], rows_[i]);
  for (int i = 0; i < hidden_.rows(); ++i)
    SumFixedPoint(rows_[i], rows_[std::min(i + 1, hidden_.rows() - 1)], hidden_[i]);
  Floats values = hidden_.view().Columns(0, model_.hidden);
  Activate(model_.activation, values, values);
  for (size_t layer = 0; layer + 1 < layers_.size(); ++layer) {
    const Floats input = std::exchange(values, model_.layers[layer].Apply(values, layers_[layer]));
    Activate(model_.further.activation, values, values);
    model_.further.TakeShare(values);
    if (model_.further.are_residual) AddTo(input, values);
  }
  return model_.layers.back().Apply(values, layers_.back());
}

void WindowScorer::Score(const TransitionSystem& system, std::span<const State> states,
                         std::span<MoveScores> scores) {
  const ConstFloats all_outputs = Outputs(system, states);
  for (int i = 0; i < all_outputs.rows; ++i) {
    const std::span<const float> outputs = all_outputs[i];
    const Moves& legal = system.Legal(states[i]);
    const float total = model_.normalizes ? LogSumOfLegal(legal, outputs) : 0;
    for (const Move move : legal) {
      const auto score_of = [&](int label) { return outputs[Window::Output(move, label)]; };
      int label = 0;
      if (move != kShift && gives_labels()) {
        label = model_.labels.Best(system.ArcOf(states[i], move).head == 0, score_of);
        scores[i].labels[move] = static_cast<int16_t>(label);
      }
      scores[i].scores[move] = score_of(label) - total;
    }
  }
}

float WindowScorer::LogSumOfLegal(const Moves& legal, std::span<const float> outputs) const {
  float highest = std::numeric_limits<float>::lowest();
  double sum = 0;
  for (const Move move : legal) {
    model_.window.ForEachOutput(move, [&](int i) { highest = std::max(highest, outputs[i]); });
  }
  for (const Move move : legal) {
    model_.window.ForEachOutput(move,
                                [&](int i) { sum += std::exp(double{outputs[i] - highest}); });
  }
  return highest + static_cast<float>(std::log(sum));
}

}  // namespace arcwise::nn
