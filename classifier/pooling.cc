#include "classifier/pooling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "nn/kernels/elementwise.h"

namespace arcwise::nn {

Floats Pooling::Forward(ConstFloats words, std::span<const int> lengths, ConstFloats scores) {
  words_ = words;
  lengths_ = lengths;
  output_.Reset(static_cast<int>(lengths.size()), words.columns);
  sources_.Resize(output_.rows(), words.columns);
  weights_.resize(words.rows);
  for (int text = 0, first = 0; text < output_.rows(); first += lengths[text++])
    Picks() ? Pick(text, first, lengths[text]) : AddWeighted(text, first, lengths[text], scores);
  return output_.view();
}

void Pooling::Pick(int text, int first, int length) {
  const std::span<int> sources = sources_[text];
  const int last = first + length - 1;
  for (int i = 0; i < words_.columns; ++i) {
    sources[i] = kind_ == PoolKind::kBothEnds && 2 * i >= words_.columns ? first : last;
    for (int word = first; kind_ == PoolKind::kMax && word < last; ++word) {
      if (words_[word][i] > words_[sources[i]][i]) sources[i] = word;
    }
    output_[text][i] = words_[sources[i]][i];
  }
}

void Pooling::AddWeighted(int text, int first, int length, ConstFloats scores) {
  const std::span<float> weights = std::span(weights_).subspan(first, length);
  std::ranges::fill(weights, 1.0F);
  if (kind_ == PoolKind::kAttention) {
    for (int i = 0; i < length; ++i) weights[i] = scores[first + i][0];
    const float highest = std::ranges::max(weights);
    for (float& weight : weights) weight = std::exp(std::max(weight - highest, -20.0F));
  }
  const float total =
      kind_ == PoolKind::kSum ? 1 : std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (int i = 0; i < length; ++i)
    AddMultipleTo(words_[first + i], weights[i] /= total, output_[text]);
}

Floats Pooling::Backward(ConstFloats d_output) {
  d_words_.Reset(words_.rows, words_.columns);
  d_scores_.Reset(words_.rows, 1);
  for (int text = 0, first = 0; text < d_output.rows; first += lengths_[text++]) {
    const std::span<const float> gradient = d_output[text];
    for (int i = 0; Picks() && i < words_.columns; ++i)
      d_words_[sources_[text][i]][i] = gradient[i];
    for (int word = first; !Picks() && word < first + lengths_[text]; ++word) {
      AddMultipleTo(gradient, weights_[word], d_words_[word]);
      for (int i = 0; kind_ == PoolKind::kAttention && i < words_.columns; ++i)
        d_scores_[word][0] += weights_[word] * gradient[i] * (words_[word][i] - output_[text][i]);
    }
  }
  return d_words_.view();
}

}  // namespace arcwise::nn
