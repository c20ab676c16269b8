#ifndef ARCWISE_NN_KERNELS_PRODUCTS_H_
#define ARCWISE_NN_KERNELS_PRODUCTS_H_

#include <cstdint>
#include <vector>

#include "nn/kernels/matrix.h"

// Matrix products for parsing. Unlike those of a BLAS, they are exact or summed in a fixed order.

namespace arcwise::nn {

// Rows of floats as whole numbers of steps: x[row][i] is about steps[row] * levels[row][i].
struct QuantizedRows {
  // The levels have 12 bits and weights 8, so that a sum of kMostColumns products fits 32.
  static constexpr int kHighestLevel = 2047;
  static constexpr int kMostColumns = 8192;

  Table<int16_t> levels;  // Padded to whole tiles of rows and whole pairs of columns.
  std::vector<float> steps;
};

void Quantize(ConstFloats values, QuantizedRows& quantized);

// The weights of a layer, in the order in which the kernel reads them.
class Panels {
 public:
  static constexpr int kOutputs = 32;  // In a panel.
  static constexpr int kTileRows = 4;  // The examples that go through a panel together.

  Panels() = default;

  // `levels` has a row of weights for each output, and the others one number for each.
  Panels(View<const int8_t> levels, std::span<const float> steps, std::span<const float> biases);

  // For each pair of inputs, for each output of the panel, its two weights.
  const Table<int16_t>& levels() const { return levels_; }
  const std::vector<float>& steps() const { return steps_; }
  const std::vector<float>& biases() const { return biases_; }

 private:
  Table<int16_t> levels_;
  std::vector<float> steps_;
  std::vector<float> biases_;
};

// output = input * weights' + biases, padded to whole tiles and panels.
void MultiplyIntegers(const QuantizedRows& input, const Panels& weights, Matrix& output);

// Pads the rows of the result with zeros to suit MultiplyFloats().
void Transpose(ConstFloats values, Matrix& transposed);

// output = left * right, where `right` comes from Transpose().
void MultiplyFloats(ConstFloats left, const Matrix& right, Matrix& output);

// output = left * right', for a `right` with too few rows to fill a vector.
void MultiplyNarrow(ConstFloats left, ConstFloats right, Matrix& output);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_PRODUCTS_H_
