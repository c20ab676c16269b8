#include "nn/layers/feed_forward.h"

#include <cmath>
#include <cstring>

#include "nn/kernels/byte_products.h"
#include "nn/kernels/training_products.h"

namespace arcwise::nn {

Floats Embedding::Forward(const Bags& bags) {
  bags_ = &bags;
  output_.Reset(bags.size(), size());
  for (int i = 0; i < bags.size(); ++i) {
    for (const int row : bags[i]) AddTo(table_[row], output_[i]);
  }
  return output_.view();
}

void Embedding::Backward(ConstFloats d_output) {
  for (int i = 0; i < d_output.rows; ++i) {
    for (const int row : (*bags_)[i]) AddTo(d_output[i], gradient_.Row(row));
  }
}

void Biases::Forward(Floats values) const {
  for (int i = 0; i < values.rows; ++i) AddTo(biases_.values(), values[i]);
}

void Biases::Backward(ConstFloats gradient) {
  for (int i = 0; i < gradient.rows; ++i) AddTo(gradient[i], gradient_.values());
}

Dense::Dense(Parameters& parameters, const std::string& name, int inputs, int outputs, Bias bias,
             int fan_in)
    : weights_(parameters.Get(name + "/weights", outputs, inputs,
                              1 / std::sqrt(static_cast<float>(std::max(inputs, fan_in))))),
      gradient_(weights_.NewGradient()) {
  if (bias == Bias::kLearned) biases_.emplace(parameters, name + "/biases", outputs);
  weights_.is_hidden_weights = true;
}

Dense Dense::Classifier(Parameters& parameters, const std::string& name, int inputs, int classes) {
  Dense layer(parameters, name, inputs, classes);
  layer.weights_.is_hidden_weights = false;
  return layer;
}

Floats Dense::Forward(ConstFloats input) {
  input_ = input;
  const Floats output = output_.Resize(input.rows, weights_.values.rows());
  if (weights_.bytes) {
    MultiplyInBytes({input}, weights_.bytes->transposed,
                    biases_ ? Repeated(biases_->values()) : ConstFloats(), output);
    return output;
  }
  Multiply({input}, Transposed(weights_.values.view()), output);
  if (biases_) biases_->Forward(output);
  return output;
}

void Dense::MultiplyInBytes(const Factor& left, const ByteFactor& right, ConstFloats base,
                            Floats result) {
  left_.Set(left, ByteFactor::Side::kLeft, Threads::kAll);
  MultiplyBytes(left_, right, base, result, Threads::kAll);
}

Floats Dense::Backward(ConstFloats d_output) {
  if (biases_) biases_->Backward(d_output);
  const Floats d_input = d_input_.Resize(input_.rows, input_.columns);
  if (weights_.bytes) {
    right_.Set({input_}, ByteFactor::Side::kRight, Threads::kAll);
    MultiplyInBytes(Transposed(d_output), right_, gradient_.view(), gradient_.view());
    MultiplyInBytes({d_output}, weights_.bytes->upright, {}, d_input);
  } else {
    MultiplyAndAdd(Transposed(d_output), {input_}, gradient_.view());
    Multiply({d_output}, {weights_.values.view()}, d_input);
  }
  return d_input;
}

Floats Dropout::Forward(Floats values, Random& random) {
  if (threshold_ == 0) return values;
  draws_.Resize(values.rows, RoundUp(values.columns, sizeof(uint64_t)));
  const std::span<uint8_t> bytes = draws_.values();
  for (size_t i = 0; i < bytes.size(); i += sizeof(uint64_t)) {
    const uint64_t bits = random.Next();
    std::memcpy(&bytes[i], &bits, sizeof bits);
  }
  return Backward(values);
}

Floats Dropout::Backward(Floats gradient) const {
  const float scale = kDraws / (kDraws - static_cast<float>(threshold_));
  if (threshold_ > 0) DropOut(draws_.view(), threshold_, scale, gradient);
  return gradient;
}

Floats Nonlinearity::Forward(ConstFloats input, Random& random) {
  input_ = input;
  Activate(activation_, input, output_.Resize(input.rows, input.columns));
  return dropout_.Forward(output_.view(), random);
}

Floats Nonlinearity::Backward(Floats gradient) const {
  ActivateBackward(activation_, input_, dropout_.Backward(gradient));
  return gradient;
}

}  // namespace arcwise::nn
