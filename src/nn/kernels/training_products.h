#ifndef ARCWISE_NN_KERNELS_TRAINING_PRODUCTS_H_
#define ARCWISE_NN_KERNELS_TRAINING_PRODUCTS_H_

#include <span>
#include <utility>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// A factor of a product, to be read as it is or transposed.
struct Factor {
  ConstFloats values;
  bool is_transposed = false;

  const float& At(int row, int column) const {
    return values.data[is_transposed ? column * values.stride + row : row * values.stride + column];
  }
  // The part from a row and a column on.
  Factor From(int row, int column) const {
    if (is_transposed) std::swap(row, column);
    return {values.Rows(row, values.rows - row).Columns(column, values.columns - column),
            is_transposed};
  }
};

inline Factor Transposed(ConstFloats values) { return {values, true}; }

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
