#ifndef ARCWISE_NN_KERNELS_NORMALIZING_H_
#define ARCWISE_NN_KERNELS_NORMALIZING_H_

#include <span>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// Kernels that bring each row to a common scale, in place. Those that go backward turn the gradient
// of the result into that of the input.

// The softmax of `factor` times each row.
void Softmax(float factor, Floats values);
void SoftmaxBackward(float factor, ConstFloats result, Floats gradient);

// Gives a row a mean of 0 and a variance of 1. Returns what it was multiplied by.
float Standardize(float epsilon, std::span<float> values);
void StandardizeBackward(float scale, std::span<const float> result, std::span<float> gradient);

// result = a * b + c, number by number. The result may be any of them.
void MultiplyEachAndAdd(std::span<const float> a, const float* b, const float* c, float* result);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_NORMALIZING_H_
