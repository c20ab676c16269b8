#include "seq2seq/decoder_net.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"
#include "nn/layers/loss.h"
#include "seq2seq/symbols.h"

namespace arcwise::nn {
namespace {

void MultiplyEach(ConstFloats factors, Floats values) {
  for (int row = 0; row < values.rows; ++row)
    std::ranges::transform(values[row], factors[row], values[row].begin(), std::multiplies());
}

}  // namespace

DecoderNet::DecoderNet(Parameters& parameters, const Seq2SeqSettings& settings, int symbols)
    : settings_(settings),
      hidden_(settings.hidden),
      attends_(settings.attention != AttentionKind::kNone),
      embedding_(parameters.Get("symbols/embedding", symbols, settings.symbol_size, 0.5F)),
      d_embedding_(embedding_.NewSparseGradient()),
      to_outlook_(parameters, "outlook", (attends_ ? 2 : 1) * hidden_, hidden_),
      dropout_(settings.dropout),
      to_scores_(parameters, "scores", hidden_, symbols, Bias::kLearned, false) {
  const int gates = GateCount(settings.cell) * hidden_;
  for (int layer = 0; layer < settings.layers; ++layer) {
    const std::string name = Concat("decoder", layer);
    layers_.push_back(
        {{parameters, name + "/input", hidden_ + (layer == 0 ? settings.symbol_size : 0), gates},
         {parameters, name + "/recurrent", hidden_, gates, Bias::kNone}});
  }
  std::span<const float> v;
  if (attends_ && settings.attention != AttentionKind::kLuongDot)
    to_keys_.emplace(parameters, "attention/keys", hidden_, hidden_, Bias::kNone);
  if (settings.attention == AttentionKind::kBahdanau) {
    to_query_.emplace(parameters, "attention/query", hidden_, hidden_);
    Parameter& parameter = parameters.Get("attention/v", hidden_, 1, 0.2F);
    v = parameter.values.values();
    d_v_ = parameter.NewGradient().values();
  }
  attention_.emplace(v);
}

double DecoderNet::Learn(ConstFloats encoded, std::span<const int> lengths,
                         std::span<const std::span<const int>> targets, Random& random,
                         Floats d_encoded) {
  packing_.Arrange(
      targets | std::views::transform([](auto target) { return static_cast<int>(target.size()); }) |
      std::ranges::to<std::vector>());
  Begin(encoded, lengths, random);
  std::vector<int> previous(targets.size(), Symbols::kEnd);
  double loss = 0;
  for (const auto& [time, step] : std::views::enumerate(packing_.steps())) {
    fed_.append_range(std::span(previous).first(step.count));
    Forward(step);
    for (int i = 0; i < step.count; ++i) {
      const std::span<float> scores = to_scores_.Output(step)[i];
      const int own = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
      previous[i] = random.Chance(settings_.teacher_forcing) ? targets[i][time] : own;
      loss += SoftmaxLoss(scores, targets[i][time]);
    }
  }

  const int sentences = static_cast<int>(targets.size());
  outlook_.Reset(sentences, hidden_);
  for (Layer& layer : layers_) {
    layer.state.Reset(sentences, hidden_);
    layer.memory.Reset(sentences, hidden_);
  }
  for (const Packing::Step step : packing_.steps() | std::views::reverse) Backward(step);
  Finish(d_encoded);
  return loss;
}

void DecoderNet::Begin(ConstFloats encoded, std::span<const int> lengths, Random& random) {
  const int sentences = static_cast<int>(lengths.size());
  const int rows = static_cast<int>(packing_.order(kForward).size());
  starts_.assign(1, 0);
  for (const int length : lengths) starts_.push_back(starts_.back() + length);
  AddDirections(encoded, values_.Resize(encoded.rows, hidden_));
  keys_ = to_keys_ ? to_keys_->Forward(values_.view()) : values_.view();
  d_values_.Reset(encoded.rows, hidden_);
  d_keys_.Reset(encoded.rows, hidden_);

  for (Layer& layer : layers_) {
    layer.state.Reset(sentences, hidden_);
    for (int i = 0; i < sentences; ++i)
      AddLastStates(encoded.Rows(starts_[i], lengths[i]), layer.state[i]);
    layer.memory = layer.state;
    layer.memories_before.Resize(rows, hidden_);
    layer.from_input.Begin(rows);
    layer.from_state.Begin(rows);
  }
  if (to_query_) to_query_->Begin(rows);
  to_outlook_.Begin(rows);
  to_scores_.Begin(rows);
  outlook_.Reset(sentences, hidden_);
  weights_.Resize(rows, std::ranges::max(lengths));
  mask_.Resize(rows, hidden_);
  std::ranges::fill(mask_.values(), 1.0F);
  dropout_.Forward(mask_.view(), random);
  fed_.clear();
}

void DecoderNet::Forward(Packing::Step step) {
  const Floats outlook = outlook_.view().Rows(0, step.count);
  Floats below = outlook;
  for (int i = 0; i < step.count; ++i)
    std::ranges::copy(embedding_.values[fed_[step.first + i]],
                      layers_[0].from_input.Input(step)[i].begin() + hidden_);
  for (Layer& layer : layers_) {
    const Floats state = layer.state.view().Rows(0, step.count);
    const Floats memory = layer.memory.view().Rows(0, step.count);
    Copy(below, layer.from_input.Input(step));
    Copy(state, layer.from_state.Input(step));
    Copy(memory, layer.memories_before.view().Rows(step.first, step.count));
    StepCells(settings_.cell,
              {layer.from_input.Forward(step), layer.from_state.Forward(step), memory}, state);
    below = state;
  }

  const Floats both = to_outlook_.Input(step);
  Copy(below, both);
  if (to_query_) Copy(below, to_query_->Input(step));
  const ConstFloats queries = to_query_ ? to_query_->Forward(step) : below;
  for (int i = 0; attends_ && i < step.count; ++i)
    attention_->Attend(WordsOf<ConstFloats>(i, values_.view(), keys_), queries[i],
                       WeightsOf(step, i), both[i].last(hidden_));
  Activate(Activation::kTanh, to_outlook_.Forward(step), outlook);
  Copy(outlook, to_scores_.Input(step));
  MultiplyEach(mask_.view().Rows(step.first, step.count), to_scores_.Input(step));
  to_scores_.Forward(step);
}

void DecoderNet::Backward(Packing::Step step) {
  const Floats d_outlook = to_scores_.Backward(step);
  MultiplyEach(mask_.view().Rows(step.first, step.count), d_outlook);
  AddTo(outlook_.view().Rows(0, step.count), d_outlook);
  ActivateBackward(Activation::kTanh, to_outlook_.Output(step), d_outlook);
  Copy(d_outlook, to_outlook_.Output(step));

  const Floats d_both = to_outlook_.Backward(step);
  Floats d_above = d_both.Columns(0, hidden_);
  const ConstFloats queries =
      to_query_ ? to_query_->Output(step) : to_outlook_.Input(step).Columns(0, hidden_);
  const Floats d_queries = to_query_ ? d_query_.Reset(step.count, hidden_) : d_above;
  for (int i = 0; attends_ && i < step.count; ++i) {
    attention_->Backward(WordsOf<ConstFloats>(i, values_.view(), keys_), queries[i],
                         WeightsOf(step, i), d_both[i].last(hidden_),
                         {WordsOf(i, d_values_.view(), d_keys_.view()), d_queries[i], d_v_});
  }
  if (to_query_) {
    Copy(d_queries, to_query_->Output(step));
    AddTo(to_query_->Backward(step), d_above);
  }

  for (Layer& layer : layers_ | std::views::reverse) {
    const Floats d_state = layer.state.view().Rows(0, step.count);
    AddTo(d_above, d_state);
    const CellStep cells = {layer.from_input.Output(step), layer.from_state.Output(step),
                            layer.memories_before.view().Rows(step.first, step.count)};
    StepCellsBackward(settings_.cell, cells, d_state, layer.memory.view().Rows(0, step.count));
    Copy(layer.from_state.Backward(step), d_state);
    d_above = layer.from_input.Backward(step);
  }
  Copy(d_above.Columns(0, hidden_), outlook_.view());
  for (int i = 0; i < step.count; ++i)
    AddTo(d_above[i].subspan(hidden_), d_embedding_.Row(fed_[step.first + i]));
}

void DecoderNet::Finish(Floats d_encoded) {
  for (Layer& layer : layers_) {
    layer.from_input.Finish();
    layer.from_state.Finish();
    AddTo(layer.memory.view(), layer.state.view());
    for (int i = 0; i < layer.state.rows(); ++i) {
      AddTo(layer.state[i], d_encoded[starts_[i + 1] - 1].first(hidden_));
      AddTo(layer.state[i], d_encoded[starts_[i]].last(hidden_));
    }
  }
  if (to_query_) to_query_->Finish();
  to_outlook_.Finish();
  to_scores_.Finish();
  AddTo(to_keys_ ? to_keys_->Backward(d_keys_.view()) : d_keys_.view(), d_values_.view());
  for (const int direction : kDirections)
    AddTo(d_values_.view(), d_encoded.Columns(direction * hidden_, hidden_));
}

}  // namespace arcwise::nn
