#ifndef ARCWISE_NN_LAYERS_LOSS_H_
#define ARCWISE_NN_LAYERS_LOSS_H_

#include <algorithm>
#include <span>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// The score of a choice that is ruled out.
inline constexpr float kImpossible = -1e30F;

// Cross-entropy of the softmax over `scores`, where any of the choices in `right` will do. Replaces
// the scores with their gradient, and returns the loss, which is not finite if a score is not.
float SoftmaxLoss(std::span<float> scores, std::span<const int> right);

// With a negative `right`, the answer is not known and nothing is learned.
inline float SoftmaxLoss(std::span<float> scores, int right) {
  if (right < 0) {
    std::ranges::fill(scores, 0.0F);
    return 0;
  }
  return SoftmaxLoss(scores, std::span(&right, 1));
}

// The two halves of `gradients` come from SoftmaxLoss() on the same examples, under different
// dropout. Adds the gradient that draws each one's probabilities toward its twin's (Liang et al.
// 2021): that is their difference, and so the difference of the gradients.
void DrawTwinsTogether(Floats gradients, float strength);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_LOSS_H_
