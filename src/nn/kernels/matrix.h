#ifndef ARCWISE_NN_KERNELS_MATRIX_H_
#define ARCWISE_NN_KERNELS_MATRIX_H_

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "base/table_vector.h"

namespace arcwise::nn {

// The most floats that a kernel takes at once.
inline constexpr int kWidestVector = 16;

// A rectangle of numbers that lie elsewhere, row by row. Nets keep one example in each row.
template <typename T>
struct View {
  T* data = nullptr;
  int rows = 0;
  int columns = 0;
  ptrdiff_t stride = 0;

  std::span<T> operator[](int row) const {
    return {data + row * stride, static_cast<size_t>(columns)};
  }

  View Rows(int first, int count) const { return {data + first * stride, count, columns, stride}; }
  View Columns(int first, int count) const { return {data + first, rows, count, stride}; }

  // NOLINTNEXTLINE(google-explicit-constructor): as a span becomes a span of constants.
  operator View<const T>() const { return {data, rows, columns, stride}; }
};

using Floats = View<float>;
using ConstFloats = View<const float>;

// A view in which every row is the same one.
inline ConstFloats Repeated(std::span<const float> row) {
  return {row.data(), 1, static_cast<int>(row.size()), 0};
}

// A factor of a product, to be read as it is or transposed.
struct Factor {
  ConstFloats values;
  bool is_transposed = false;

  int rows() const { return is_transposed ? values.columns : values.rows; }
  int columns() const { return is_transposed ? values.rows : values.columns; }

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

// Owns such a rectangle. It keeps its memory when it shrinks, so a workspace soon stops allocating.
template <typename T>
class Table {
 public:
  Table() = default;
  Table(int rows, int columns) { Reset(rows, columns); }

  // Leaves the contents unspecified.
  View<T> Resize(int rows, int columns) {
    rows_ = rows;
    columns_ = columns;
    if (values_.size() < size()) values_.resize(size());
    return view();
  }

  // Fills it with zeros.
  View<T> Reset(int rows, int columns) {
    Resize(rows, columns);
    std::ranges::fill(values(), T{});
    return view();
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  size_t size() const { return static_cast<size_t>(rows_) * columns_; }

  std::span<T> values() { return {values_.data(), size()}; }
  std::span<const T> values() const { return {values_.data(), size()}; }
  View<T> view() { return {values_.data(), rows_, columns_, columns_}; }
  View<const T> view() const { return {values_.data(), rows_, columns_, columns_}; }
  std::span<T> operator[](int row) { return view()[row]; }
  std::span<const T> operator[](int row) const { return view()[row]; }

 private:
  TableVector<T> values_;
  int rows_ = 0;
  int columns_ = 0;
};

using Matrix = Table<float>;

constexpr int RoundUp(int count, int multiple) {
  return (count + multiple - 1) / multiple * multiple;
}

inline void Copy(ConstFloats from, Floats to) {
  for (int row = 0; row < from.rows; ++row) std::ranges::copy(from[row], to[row].begin());
}

// to[i] = from[rows[i]]
inline Floats Gather(ConstFloats from, std::span<const int> rows, Matrix& to) {
  to.Resize(static_cast<int>(rows.size()), from.columns);
  for (int i = 0; i < to.rows(); ++i) std::ranges::copy(from[rows[i]], to[i].begin());
  return to.view();
}

// to[rows[i]] = from[i]
inline void Scatter(ConstFloats from, std::span<const int> rows, Floats to) {
  for (int i = 0; i < from.rows; ++i) std::ranges::copy(from[i], to[rows[i]].begin());
}

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_MATRIX_H_
