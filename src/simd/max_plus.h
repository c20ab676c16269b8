#ifndef ARCWISE_SIMD_MAX_PLUS_H_
#define ARCWISE_SIMD_MAX_PLUS_H_

#include <cstddef>

namespace arcwise {

// Rows of floats, each `step` after the one before.
struct StridedRows {
  const float* first;
  ptrdiff_t step;

  float operator[](int row, int column) const { return first[row * step + column]; }
};

// So many columns past the last may be read, and written.
inline constexpr int kMaxPlusOverhang = 7;

// Sets each of `columns` results to the highest sum of a[row, column] and b[row, column].
void MaxPlus(StridedRows a, StridedRows b, int rows, int columns, float* results);

}  // namespace arcwise

#endif  // ARCWISE_SIMD_MAX_PLUS_H_
