#ifndef ARCWISE_NEURAL_INPUT_FURTHER_LAYERS_H_
#define ARCWISE_NEURAL_INPUT_FURTHER_LAYERS_H_

#include <string>

#include "base/strings.h"
#include "model/archive.h"
#include "nn/kernels/elementwise.h"
#include "nn/kernels/training_products.h"

namespace arcwise::nn {

// The hidden layers of a window net after the first. Each adds a share of its output to its input,
// so that a deep net starts from what a shallow one learns. None takes a cube, since the cube of a
// cube vanishes or explodes. Nets of format version 1 have plain layers, all with one activation.
struct FurtherLayers {
  // `model` is the one to load or to go on from, or null.
  FurtherLayers(Activation first, int layers, const Archive* model)
      : are_residual(model == nullptr || !model->Has("hidden1/weights/rows")),
        activation(are_residual && first == Activation::kCube ? Activation::kRelu : first),
        share(0.3F / static_cast<float>(layers)) {}

  // Scales the output of one of the layers, or its gradient.
  void TakeShare(Floats values) const {
    for (int row = 0; are_residual && row < values.rows; ++row) Scale(share, values[row]);
  }

  std::string Name(int layer) const { return Concat(are_residual ? "residual" : "hidden", layer); }

  bool are_residual;
  Activation activation;
  float share;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_INPUT_FURTHER_LAYERS_H_
