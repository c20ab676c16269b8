#include "encoder/pretrained/transformer_layer_net.h"

namespace arcwise::nn {

TransformerLayerNet::TransformerLayerNet(Parameters& parameters, const std::string& key,
                                         const TransformerShape& shape, float dropout)
    : to_attention_(parameters, key + "to-attention", shape.size, 3 * shape.size),
      attention_(shape.heads),
      after_attention_{Dense(parameters, key + "from-attention", shape.size, shape.size),
                       Dropout(dropout),
                       LayerNorm(parameters, key + "attention-norm", shape.size, shape.epsilon)},
      inner_{Dense(parameters, key + "to-inner", shape.size, shape.inner_size),
             Nonlinearity(Activation::kGelu, 0)},
      after_inner_{Dense(parameters, key + "from-inner", shape.inner_size, shape.size),
                   Dropout(dropout),
                   LayerNorm(parameters, key + "inner-norm", shape.size, shape.epsilon)} {}

Floats TransformerLayerNet::Ending::Forward(ConstFloats input, ConstFloats inner, Random& random) {
  const Floats sum = dropout.Forward(dense.Forward(inner), random);
  AddTo(input, sum);
  return norm.Forward(sum);
}

Floats TransformerLayerNet::Ending::Backward(Floats gradient) {
  Copy(norm.Backward(gradient), d_dense.Resize(gradient.rows, gradient.columns));
  return dense.Backward(dropout.Backward(d_dense.view()));
}

Floats TransformerLayerNet::Forward(ConstFloats input, std::span<const int> lengths,
                                    Random& random) {
  const Floats attended = attention_.Forward(to_attention_.Forward(input), lengths);
  const Floats middle = after_attention_.Forward(input, attended, random);
  return after_inner_.Forward(middle, inner_.Forward(middle, random), random);
}

Floats TransformerLayerNet::Backward(Floats d_output) {
  AddTo(inner_.Backward(after_inner_.Backward(d_output)), d_output);
  AddTo(to_attention_.Backward(attention_.Backward(after_attention_.Backward(d_output))), d_output);
  return d_output;
}

}  // namespace arcwise::nn
