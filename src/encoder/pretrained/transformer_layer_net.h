#ifndef ARCWISE_ENCODER_PRETRAINED_TRANSFORMER_LAYER_NET_H_
#define ARCWISE_ENCODER_PRETRAINED_TRANSFORMER_LAYER_NET_H_

#include <span>
#include <string>

#include "encoder/pretrained/transformer.h"

namespace arcwise::nn {

// One layer of a Transformer, for one thread of training. It follows the conventions of
// feed_forward.h.
class TransformerLayerNet {
 public:
  TransformerLayerNet(Parameters& parameters, const std::string& key, const TransformerShape& shape,
                      float dropout);

  Floats Forward(ConstFloats input, std::span<const int> lengths, Random& random);
  Floats Backward(Floats d_output);

 private:
  // How both halves of the layer end: norm(input + dropout(dense(inner))).
  struct Ending {
    Floats Forward(ConstFloats input, ConstFloats inner, Random& random);

    // Leaves the gradient that goes straight to the input in `gradient`, and returns the inner one.
    Floats Backward(Floats gradient);

    Dense dense;
    Dropout dropout;
    LayerNorm norm;
    Matrix d_dense = {};
  };

  Dense to_attention_;
  SelfAttention attention_;
  Ending after_attention_;
  HiddenLayer inner_;
  Ending after_inner_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_PRETRAINED_TRANSFORMER_LAYER_NET_H_
