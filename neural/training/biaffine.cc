#include "neural/training/biaffine.h"

#include "neural/input/distance.h"
#include "nn/kernels/training_products.h"
#include "nn/layers/loss.h"

namespace arcwise::nn {

// Each query is one term of a sum over `size` products, so its weights start small.
Biaffine::Biaffine(Parameters& parameters, const std::string& name, int size)
    : size_(size),
      to_queries_(parameters, name, size, size + kDistanceBuckets, Bias::kLearned, size * size) {}

Floats Biaffine::Forward(ConstFloats dependents, ConstFloats heads, std::span<const int> lengths) {
  queries_ = to_queries_.Forward(dependents);
  heads_ = heads;
  lengths_ = lengths;
  scores_.Reset(heads.rows, std::ranges::max(lengths) + 1);
  int first = 0;
  for (const int length : lengths) {
    const ConstFloats queries = queries_.Rows(first, length);
    const Floats scores = scores_.view().Rows(first, length);
    Multiply({queries.Columns(0, size_)}, Transposed(heads.Rows(first, length)),
             scores.Columns(1, length));
    for (int word = 1; word <= length; ++word) {
      const std::span<float> row = scores[word - 1];
      for (int head = 0; head <= length; ++head) {
        row[head] += queries[word - 1][size_ + ArcBucket(head, word)];
      }
      row[word] = kImpossible;
      std::ranges::fill(row.subspan(length + 1), kImpossible);
    }
    first += length;
  }
  return scores_.view();
}

Biaffine::Gradients Biaffine::Backward(ConstFloats d_scores) {
  d_queries_.Reset(queries_.rows, queries_.columns);
  d_heads_.Resize(heads_.rows, size_);
  int first = 0;
  for (const int length : lengths_) {
    const ConstFloats d_words = d_scores.Rows(first, length).Columns(1, length);
    const Floats d_queries = d_queries_.view().Rows(first, length);
    Multiply({d_words}, {heads_.Rows(first, length)}, d_queries.Columns(0, size_));
    Multiply(Transposed(d_words), {queries_.Rows(first, length).Columns(0, size_)},
             d_heads_.view().Rows(first, length));
    for (int word = 1; word <= length; ++word) {
      for (int head = 0; head <= length; ++head) {
        d_queries[word - 1][size_ + ArcBucket(head, word)] += d_scores[first + word - 1][head];
      }
    }
    first += length;
  }
  return {to_queries_.Backward(d_queries_.view()), d_heads_.view()};
}

}  // namespace arcwise::nn
