#ifndef ARCWISE_NN_STORED_MATRIX_H_
#define ARCWISE_NN_STORED_MATRIX_H_

#include <cstdint>
#include <span>
#include <string_view>

#include "model/archive.h"
#include "nn/bags.h"
#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// A matrix of weights as it lies in a model file: either floats or, quantised, a signed byte for
// each weight and one float step for each row. It must not outlive the archive.
class StoredMatrix {
 public:
  static constexpr int kAny = -1;
  static constexpr int kMostColumns = 4096;

  // Fails unless the matrix has this shape.
  StoredMatrix(const Archive& archive, std::string_view key, int rows, int columns);

  // Whether a model may hold these weights. Those that are trained well are far within the limit.
  static bool AreReasonable(std::span<const float> weights);

  // Fails, saying that training has diverged, if they are not. One column is never quantised.
  static void Save(ArchiveWriter& writer, std::string_view key, const Matrix& weights,
                   bool quantize);

  int rows() const { return rows_; }
  int columns() const { return columns_; }

  bool is_quantized() const { return !steps_.empty(); }
  View<const int8_t> levels() const { return {levels_.data(), rows_, columns_, columns_}; }
  std::span<const float> steps() const { return steps_; }

  Matrix ToFloats() const;

  // As an embedding: sums[i] becomes the sum of the rows in bag `first + i`.
  void SumBags(const Bags& bags, int first, Floats sums) const;

 private:
  void AddRowTo(int row, std::span<float> sum) const;

  int rows_;
  int columns_;
  std::span<const float> floats_;
  std::span<const int8_t> levels_;
  std::span<const float> steps_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_STORED_MATRIX_H_
