#ifndef ARCWISE_NN_KERNELS_TRAINING_PRODUCTS_H_
#define ARCWISE_NN_KERNELS_TRAINING_PRODUCTS_H_

#include <span>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// product = left * right. These are for training only. Each sum is taken in a fixed order, but
// rounds differently on a processor that has no fused multiply-add.
void Multiply(const Factor& left, const Factor& right, Floats product);

// sum += left * right
void MultiplyAndAdd(const Factor& left, const Factor& right, Floats sum);

void Scale(float factor, std::span<float> values);

// The Euclidean norm.
float Norm(std::span<const float> values);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_TRAINING_PRODUCTS_H_
