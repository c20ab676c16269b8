#include "nn/layers/self_attention.h"

#include <cmath>

#include "nn/kernels/normalizing.h"
#include "nn/kernels/products.h"
#include "nn/kernels/training_products.h"

namespace arcwise::nn {
namespace {

enum Third { kQueries, kKeys, kValues };

float Sharpness(int size) { return 1 / std::sqrt(static_cast<float>(size)); }

}  // namespace

void SelfAttention::ForEachHead(const auto& visit) const {
  const int width = input_.columns / 3;
  int first = 0;
  for (const int length : lengths_) {
    for (int column = 0; column < width; column += width / heads_)
      visit(Head{first, length, column, width / heads_, width});
    first += length;
  }
}

// A row for each query, and a column for each key. Backward() finds them again, which is quick and
// saves memory in the square of the length.
ConstFloats SelfAttention::WeightsOf(const Head& head) {
  Transpose(head.Of(input_, kKeys), padded_);
  MultiplyFloats(head.Of(input_, kQueries), padded_, weights_);
  const Floats weights = weights_.view().Columns(0, head.length);
  Softmax(Sharpness(head.size), weights);
  return weights;
}

Floats SelfAttention::Forward(ConstFloats input, std::span<const int> lengths) {
  input_ = input;
  lengths_ = lengths;
  const Floats output = output_.Resize(input.rows, input.columns / 3);
  ForEachHead([&](const Head& head) {
    const ConstFloats weights = WeightsOf(head);
    Copy(head.Of(input, kValues), padded_.Resize(head.length, RoundUp(head.size, kWidestVector)));
    MultiplyFloats(weights, padded_, products_);
    Copy(products_.view().Columns(0, head.size), head.Of(output));
  });
  return output;
}

Floats SelfAttention::Backward(ConstFloats d_output) {
  const Floats d_input = d_input_.Resize(input_.rows, input_.columns);
  ForEachHead([&](const Head& head) {
    const ConstFloats weights = WeightsOf(head);
    const Floats d_scores = products_.Resize(head.length, head.length);
    Multiply(Transposed(weights), {head.Of(d_output)}, head.Of(d_input, kValues));
    Multiply({head.Of(d_output)}, Transposed(head.Of(input_, kValues)), d_scores);
    SoftmaxBackward(Sharpness(head.size), weights, d_scores);
    Multiply({d_scores}, {head.Of(input_, kKeys)}, head.Of(d_input, kQueries));
    Multiply(Transposed(d_scores), {head.Of(input_, kQueries)}, head.Of(d_input, kKeys));
  });
  return d_input;
}

}  // namespace arcwise::nn
