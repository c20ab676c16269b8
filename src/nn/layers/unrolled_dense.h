#ifndef ARCWISE_NN_LAYERS_UNROLLED_DENSE_H_
#define ARCWISE_NN_LAYERS_UNROLLED_DENSE_H_

#include <optional>
#include <string>

#include "nn/layers/feed_forward.h"
#include "nn/packing.h"

namespace arcwise::nn {

// A Dense layer inside a loop over time. It keeps the rows of every step, so that the gradient of
// its weights is one large product at the end.
class UnrolledDense {
 public:
  // `feeds_another` is false if its outputs are the scores of classes.
  UnrolledDense(Parameters& parameters, const std::string& name, int inputs, int outputs,
                Bias bias = Bias::kLearned, bool feeds_another = true);

  // Makes room for the rows of all steps.
  void Begin(int rows);

  // For the caller to fill before Forward().
  Floats Input(Packing::Step step) { return inputs_.view().Rows(step.first, step.count); }

  // The caller replaces these with their gradient before Backward().
  Floats Output(Packing::Step step) { return outputs_.view().Rows(step.first, step.count); }

  Floats Forward(Packing::Step step);

  // The gradient of the step's input, valid until the next call.
  Floats Backward(Packing::Step step);

  // Once every step has its gradient, adds to those of the parameters.
  void Finish();

 private:
  Parameter& weights_;
  Matrix& gradient_;
  std::optional<Biases> biases_;
  Matrix inputs_;
  Matrix outputs_;
  Matrix d_input_;
  Matrix transposed_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_UNROLLED_DENSE_H_
