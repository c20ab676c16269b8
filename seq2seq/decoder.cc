#include "seq2seq/decoder.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "base/strings.h"
#include "nn/kernels/elementwise.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

SymbolDecoder::SymbolDecoder(const Archive& archive, const Seq2SeqSettings& settings, int symbols)
    : cell_(settings.cell),
      hidden_(settings.hidden),
      attends_(settings.attention != AttentionKind::kNone),
      embedding_(
          StoredMatrix(archive, "symbols/embedding", symbols, settings.symbol_size).ToFloats()),
      to_outlook_(archive, "outlook", (attends_ ? 2 : 1) * hidden_, hidden_),
      to_scores_(archive, "scores", hidden_, symbols) {
  const int gates = GateCount(cell_) * hidden_;
  for (int layer = 0; layer < settings.layers; ++layer) {
    const std::string name = Concat("decoder", layer);
    layers_.push_back(
        {{archive, name + "/input", hidden_ + (layer == 0 ? settings.symbol_size : 0), gates},
         {archive, name + "/recurrent", hidden_, gates, Bias::kNone}});
  }
  if (attends_ && settings.attention != AttentionKind::kLuongDot)
    to_keys_.emplace(archive, "attention/keys", hidden_, hidden_, Bias::kNone);
  if (settings.attention != AttentionKind::kBahdanau) return;
  to_query_.emplace(archive, "attention/query", hidden_, hidden_);
  v_ = StoredMatrix(archive, "attention/v", hidden_, 1).ToFloats();
}

void SymbolDecoder::Paths::Start(ConstFloats encoded, std::span<const int> lengths) {
  const int count = static_cast<int>(lengths.size());
  starts_.assign(1, 0);
  for (const int length : lengths) starts_.push_back(starts_.back() + length);
  sentences_.assign_range(std::views::iota(0, count));
  AddDirections(encoded, values_.Resize(encoded.rows, decoder_.hidden_));
  keys_ =
      decoder_.to_keys_ ? decoder_.to_keys_->Apply(values_.view(), key_products_) : values_.view();
  for (Layer& layer : layers_) {
    layer.state.Reset(count, decoder_.hidden_);
    for (int i = 0; i < count; ++i)
      AddLastStates(encoded.Rows(starts_[i], lengths[i]), layer.state[i]);
    layer.memory = layer.state;
  }
  outlook_.Reset(count, decoder_.hidden_);
  weights_.Resize(count, std::ranges::max(lengths));
}

void SymbolDecoder::Paths::Follow(std::span<const int> parents) {
  const auto follow = [&](Matrix& rows) {
    Gather(rows.view(), parents, spare_);
    std::swap(rows, spare_);
  };
  follow(outlook_);
  for (Layer& layer : layers_) {
    follow(layer.state);
    follow(layer.memory);
  }
  sentences_ = parents | std::views::transform([&](int parent) { return sentences_[parent]; }) |
               std::ranges::to<std::vector>();
}

ConstFloats SymbolDecoder::Paths::Step(std::span<const int> parents, std::span<const int> symbols) {
  Follow(parents);
  const int count = outlook_.rows();
  const int hidden = decoder_.hidden_;
  Floats below = input_.Resize(count, hidden + decoder_.embedding_.columns());
  Copy(outlook_.view(), below);
  for (int i = 0; i < count; ++i)
    std::ranges::copy(decoder_.embedding_[symbols[i]], below[i].begin() + hidden);
  for (auto [layer, net] : std::views::zip(layers_, decoder_.layers_)) {
    const CellStep step = {net.from_input.Apply(below, layer.gates),
                           net.from_state.Apply(layer.state.view(), layer.recurrent),
                           layer.memory.view()};
    below = layer.state.view();
    StepCells(decoder_.cell_, step, below);
  }

  const Floats both = input_.Resize(count, (decoder_.attends_ ? 2 : 1) * hidden);
  Copy(below, both);
  const ConstFloats queries =
      decoder_.to_query_ ? decoder_.to_query_->Apply(below, products_) : below;
  weights_.Resize(count, weights_.columns());
  for (int i = 0; decoder_.attends_ && i < count; ++i) {
    const int start = starts_[sentences_[i]];
    const int length = starts_[sentences_[i] + 1] - start;
    attention_.Attend({values_.view().Rows(start, length), keys_.Rows(start, length)}, queries[i],
                      weights_[i].first(length), both[i].last(hidden));
  }
  Activate(Activation::kTanh, decoder_.to_outlook_.Apply(both, products_), outlook_.view());
  return decoder_.to_scores_.Apply(outlook_.view(), products_);
}

std::span<const float> SymbolDecoder::Paths::weights(int path) const {
  return weights_[path].first(
      decoder_.attends_ ? starts_[sentences_[path] + 1] - starts_[sentences_[path]] : 0);
}

}  // namespace arcwise::nn
