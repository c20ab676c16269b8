#ifndef ARCWISE_NN_LAYERS_FEED_FORWARD_H_
#define ARCWISE_NN_LAYERS_FEED_FORWARD_H_

#include <optional>
#include <string>

#include "base/random.h"
#include "nn/bags.h"
#include "nn/kernels/elementwise.h"
#include "nn/layers/parameters.h"
#include "nn/linear.h"

// A layer belongs to one thread. Forward() takes one example in each row, and its input must stay
// intact until Backward(). That takes the gradient of the last output, adds to the gradients of the
// parameters, and returns the gradient of the input. Results lie in the layer, and the caller may
// overwrite them.

namespace arcwise::nn {

// Sums the rows of a table that each bag names.
class Embedding {
 public:
  explicit Embedding(Parameter& table)
      : table_(table.values), gradient_(table.NewSparseGradient()) {}

  int size() const { return table_.columns(); }

  Floats Forward(const Bags& bags);
  void Backward(ConstFloats d_output);

 private:
  const Matrix& table_;
  SparseGradient& gradient_;
  const Bags* bags_ = nullptr;
  Matrix output_;
};

// Adds a learned vector to each row, in place.
class Biases {
 public:
  Biases(Parameters& parameters, const std::string& name, int size)
      : Biases(parameters.Get(name, size, 1, 0)) {}

  std::span<const float> values() const { return biases_.values(); }

  void Forward(Floats values) const;
  void Backward(ConstFloats gradient);

 private:
  explicit Biases(Parameter& biases) : biases_(biases.values), gradient_(biases.NewGradient()) {}

  const Matrix& biases_;
  Matrix& gradient_;
};

// output = input * weights' + biases. Linear is its twin for parsing.
class Dense {
 public:
  // `fan_in` sizes the first weights where the output is one term of a longer sum.
  Dense(Parameters& parameters, const std::string& name, int inputs, int outputs,
        Bias bias = Bias::kLearned, int fan_in = 0);

  // A layer whose outputs are the scores of classes.
  static Dense Classifier(Parameters& parameters, const std::string& name, int inputs, int classes);

  Floats Forward(ConstFloats input);
  Floats Backward(ConstFloats d_output);

 private:
  void MultiplyInBytes(const Factor& left, const ByteFactor& right, ConstFloats base,
                       Floats result);

  Parameter& weights_;
  Matrix& gradient_;
  std::optional<Biases> biases_;
  ConstFloats input_;
  Matrix output_;
  Matrix d_input_;
  ByteFactor left_;
  ByteFactor right_;
};

// Zeroes values at random and scales up the others (Srivastava et al. 2014), in place.
class Dropout {
 public:
  // The rate is rounded down to a multiple of 1/256.
  explicit Dropout(float rate) : threshold_(static_cast<int>(rate * kDraws)) {}

  Floats Forward(Floats values, Random& random);
  Floats Backward(Floats gradient) const;

 private:
  static constexpr float kDraws = 256;

  int threshold_;
  Table<uint8_t> draws_;
};

// An activation followed by dropout. Backward() works in place.
class Nonlinearity {
 public:
  Nonlinearity(Activation activation, float dropout) : activation_(activation), dropout_(dropout) {}

  Floats Forward(ConstFloats input, Random& random);
  Floats Backward(Floats gradient) const;

 private:
  Activation activation_;
  Dropout dropout_;
  ConstFloats input_;
  Matrix output_;
};

// A Dense layer followed by a Nonlinearity.
struct HiddenLayer {
  Floats Forward(ConstFloats input, Random& random) {
    return nonlinearity.Forward(dense.Forward(input), random);
  }
  Floats Backward(Floats d_output) { return dense.Backward(nonlinearity.Backward(d_output)); }

  Dense dense;
  Nonlinearity nonlinearity;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_FEED_FORWARD_H_
