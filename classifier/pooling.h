#ifndef ARCWISE_CLASSIFIER_POOLING_H_
#define ARCWISE_CLASSIFIER_POOLING_H_

#include <span>
#include <vector>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

enum class PoolKind {
  kMax,
  kMean,
  kSum,
  kLast,       // The last word's vector.
  kBothEnds,   // Its first half, and the second half of the first word's.
  kAttention,  // A mean that the softmax of a score for each word weights.
};

// Turns the vectors of each text's words into one. It has no parameters, and follows the
// conventions of nn/layers/feed_forward.h.
class Pooling {
 public:
  explicit Pooling(PoolKind kind) : kind_(kind) {}

  // `words` holds texts of these lengths, one after the other. `scores` is one column, for
  // attention.
  Floats Forward(ConstFloats words, std::span<const int> lengths, ConstFloats scores);

  // Also sets d_scores(), for attention.
  Floats Backward(ConstFloats d_output);
  Floats d_scores() { return d_scores_.view(); }

  // For each word, if the result is a weighted sum.
  std::span<const float> weights() const { return weights_; }

 private:
  bool Picks() const {
    return kind_ == PoolKind::kMax || kind_ == PoolKind::kLast || kind_ == PoolKind::kBothEnds;
  }
  void Pick(int text, int first, int length);
  void AddWeighted(int text, int first, int length, ConstFloats scores);

  PoolKind kind_;
  ConstFloats words_;
  std::span<const int> lengths_;
  Table<int> sources_;  // The word that each number of the result was picked from.
  std::vector<float> weights_;
  Matrix output_;
  Matrix d_words_;
  Matrix d_scores_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_CLASSIFIER_POOLING_H_
