#include "nn/layers/unrolled_dense.h"

#include <cmath>

#include "nn/kernels/training_products.h"

namespace arcwise::nn {

UnrolledDense::UnrolledDense(Parameters& parameters, const std::string& name, int inputs,
                             int outputs, Bias bias, bool feeds_another)
    : weights_(parameters.Get(name + "/weights", outputs, inputs,
                              1 / std::sqrt(static_cast<float>(inputs)))),
      gradient_(weights_.NewGradient()) {
  if (bias == Bias::kLearned) biases_.emplace(parameters, name + "/biases", outputs);
  weights_.is_hidden_weights = feeds_another;
}

void UnrolledDense::Begin(int rows) {
  const Matrix& weights = weights_.values;
  inputs_.Resize(rows, weights.columns());
  outputs_.Resize(rows, weights.rows());
  Transpose(weights.view(), transposed_);
}

Floats UnrolledDense::Forward(Packing::Step step) {
  Multiply({Input(step)}, {transposed_.view().Columns(0, outputs_.columns())}, Output(step));
  if (biases_) biases_->Forward(Output(step));
  return Output(step);
}

Floats UnrolledDense::Backward(Packing::Step step) {
  Multiply({Output(step)}, {weights_.values.view()},
           d_input_.Resize(step.count, inputs_.columns()));
  return d_input_.view();
}

void UnrolledDense::Finish() {
  if (biases_) biases_->Backward(outputs_.view());
  MultiplyAndAdd(Transposed(outputs_.view()), {inputs_.view()}, gradient_.view());
}

}  // namespace arcwise::nn
