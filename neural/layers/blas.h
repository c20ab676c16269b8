#ifndef ARCWISE_NEURAL_LAYERS_BLAS_H_
#define ARCWISE_NEURAL_LAYERS_BLAS_H_

#include <span>

#include "neural/kernels/matrix.h"

namespace arcwise::neural {

// A factor of a product, to be read as it is or transposed.
struct Factor {
  ConstFloats values;
  bool is_transposed = false;
};

inline Factor Transposed(ConstFloats values) { return {values, true}; }

// product = left * right. These are for training only: their rounding depends on the processor and
// on the shapes, though not on the number of threads.
void Multiply(const Factor& left, const Factor& right, Floats product);

// sum += left * right
void MultiplyAndAdd(const Factor& left, const Factor& right, Floats sum);

void Scale(float factor, std::span<float> values);

// The Euclidean norm.
float Norm(std::span<const float> values);

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_LAYERS_BLAS_H_
