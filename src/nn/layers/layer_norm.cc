#include "nn/layers/layer_norm.h"

#include <algorithm>
#include <functional>

#include "nn/kernels/normalizing.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

LayerNorm::LayerNorm(Parameters& parameters, const std::string& name, int size, float epsilon)
    : gains_(parameters.Get(name + "/gains", size, 1, 1)),
      d_gains_(gains_.NewGradient()),
      biases_(parameters, name + "/biases", size),
      epsilon_(epsilon) {}

Floats LayerNorm::Forward(Floats input) {
  standardized_ = input;
  scales_.resize(input.rows);
  output_.Resize(input.rows, input.columns);
  for (int row = 0; row < input.rows; ++row) {
    scales_[row] = Standardize(epsilon_, input[row]);
    MultiplyEachAndAdd(input[row], gains_.values[0].data(), biases_.values().data(),
                       output_[row].data());
  }
  return output_.view();
}

Floats LayerNorm::Backward(Floats gradient) {
  biases_.Backward(gradient);
  for (int row = 0; row < gradient.rows; ++row) {
    const std::span<float> slopes = gradient[row];
    MultiplyEachAndAdd(slopes, standardized_[row].data(), d_gains_[0].data(), d_gains_[0].data());
    std::ranges::transform(slopes, gains_.values.values(), slopes.begin(), std::multiplies());
    StandardizeBackward(scales_[row], standardized_[row], slopes);
  }
  return gradient;
}

StoredLayerNorm::StoredLayerNorm(const Archive& archive, const std::string& name, int size,
                                 float epsilon)
    : gains_(StoredMatrix(archive, name + "/gains", size, 1).ToFloats()),
      biases_(StoredMatrix(archive, name + "/biases", size, 1).ToFloats()),
      epsilon_(epsilon) {}

void StoredLayerNorm::Apply(Floats values) const {
  for (int row = 0; row < values.rows; ++row) {
    Standardize(epsilon_, values[row]);
    MultiplyEachAndAdd(values[row], gains_[0].data(), biases_[0].data(), values[row].data());
  }
}

}  // namespace arcwise::nn
