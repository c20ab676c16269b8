#include "seq2seq/attention.h"

#include <algorithm>
#include <cmath>

#include "nn/kernels/elementwise.h"
#include "nn/kernels/products.h"

namespace arcwise::nn {

ConstFloats Attention::Squash(ConstFloats keys, std::span<const float> query) {
  const Floats sums = squashed_.Resize(keys.rows, keys.columns);
  Copy(keys, sums);
  AddTo({query.data(), keys.rows, keys.columns, 0}, sums);
  Activate(Activation::kTanh, sums, sums);
  return sums;
}

ConstFloats Attention::DotEach(ConstFloats rows, std::span<const float> vector) {
  MultiplyNarrow(rows, {vector.data(), 1, rows.columns, 0}, products_);
  return products_.view();
}

void Attention::Attend(const Words<ConstFloats>& words, std::span<const float> query,
                       std::span<float> weights, std::span<float> context) {
  const ConstFloats scores =
      v_.empty() ? DotEach(words.keys, query) : DotEach(Squash(words.keys, query), v_);
  for (int word = 0; word < words.keys.rows; ++word) weights[word] = scores[word][0];
  const float highest = std::ranges::max(weights);
  float sum = 0;
  for (float& weight : weights) sum += weight = std::exp(std::max(weight - highest, -30.0F));
  std::ranges::fill(context, 0.0F);
  for (int word = 0; word < words.keys.rows; ++word)
    AddMultipleTo(words.values[word], weights[word] /= sum, context);
}

void Attention::Backward(const Words<ConstFloats>& words, std::span<const float> query,
                         std::span<const float> weights, std::span<const float> d_context,
                         const Gradients& gradients) {
  // Most words get next to no attention, and so next to no gradient.
  constexpr float kSlightest = 1e-5F;
  const ConstFloats d_weights = DotEach(words.values, d_context);
  float mean = 0;
  for (int word = 0; word < words.keys.rows; ++word) mean += weights[word] * d_weights[word][0];
  for (int word = 0; word < words.keys.rows; ++word) {
    if (weights[word] < kSlightest) continue;
    const float d_score = weights[word] * (d_weights[word][0] - mean);
    AddMultipleTo(d_context, weights[word], gradients.words.values[word]);
    if (v_.empty()) {
      AddMultipleTo(words.keys[word], d_score, gradients.query);
      AddMultipleTo(query, d_score, gradients.words.keys[word]);
      continue;
    }
    Squash(words.keys.Rows(word, 1), query);
    const std::span<float> values = squashed_[0];
    AddMultipleTo(values, d_score, gradients.v);
    for (size_t i = 0; i < values.size(); ++i) values[i] = v_[i] * (1 - values[i] * values[i]);
    AddMultipleTo(values, d_score, gradients.query);
    AddMultipleTo(values, d_score, gradients.words.keys[word]);
  }
}

void AddDirections(ConstFloats encoded, Floats memory) {
  Copy(encoded.Columns(0, memory.columns), memory);
  AddTo(encoded.Columns(memory.columns, memory.columns), memory);
}

void AddLastStates(ConstFloats encoded, std::span<float> state) {
  AddTo(encoded[encoded.rows - 1].first(state.size()), state);
  AddTo(encoded[0].last(state.size()), state);
}

}  // namespace arcwise::nn
