#ifndef ARCWISE_NN_LAYERS_LAYER_NORM_H_
#define ARCWISE_NN_LAYERS_LAYER_NORM_H_

#include <string>
#include <vector>

#include "nn/layers/feed_forward.h"

namespace arcwise::nn {

// Standardises each row, and then scales and shifts each column (Ba et al. 2016). It follows the
// conventions of feed_forward.h, but Forward() overwrites its input, and Backward() works in place.
class LayerNorm {
 public:
  LayerNorm(Parameters& parameters, const std::string& name, int size, float epsilon);

  Floats Forward(Floats input);
  Floats Backward(Floats gradient);

 private:
  Parameter& gains_;
  Matrix& d_gains_;
  Biases biases_;
  float epsilon_;
  ConstFloats standardized_;
  std::vector<float> scales_;
  Matrix output_;
};

// Its twin for parsing, which works in place.
class StoredLayerNorm {
 public:
  StoredLayerNorm(const Archive& archive, const std::string& name, int size, float epsilon);

  void Apply(Floats values) const;

 private:
  Matrix gains_;
  Matrix biases_;
  float epsilon_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_LAYER_NORM_H_
