#ifndef ARCWISE_NN_KERNELS_UPDATES_H_
#define ARCWISE_NN_KERNELS_UPDATES_H_

#include <span>

namespace arcwise::nn {

// AdaGrad is from Duchi et al. (2011). Adam (Kingma & Ba 2015) decays weights directly, as in
// Loshchilov & Hutter (2019); the other rules add the decay to the gradient, as an L2 penalty does.
enum class Rule { kSgd, kAdaGrad, kAdam };

// One step of gradient descent.
struct Update {
  static constexpr float kMeanMemory = 0.9F;
  static constexpr float kSquareMemory = 0.98F;
  static constexpr float kEpsilon = 1e-8F;
  static constexpr float kLongestPlainStep = 0.02F;  // One steep slope would otherwise wreck a net.

  Rule rule;
  float rate;
  float decay;
  float gradient_scale;  // Turns the sum over a batch into a mean.
  float correction;      // Adam's, for moments that started at zero.
};

// Moves some weights, and their moments, against their gradient.
void Descend(const Update& update, std::span<const float> gradient, float* weights, float* means,
             float* squares);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_UPDATES_H_
