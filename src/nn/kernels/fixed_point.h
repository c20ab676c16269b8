#ifndef ARCWISE_NN_KERNELS_FIXED_POINT_H_
#define ARCWISE_NN_KERNELS_FIXED_POINT_H_

#include <cstdint>
#include <span>

// Numbers from -64 to 64 in 16 bits, which halves the memory that a sum of rows has to read.

namespace arcwise::nn {

inline constexpr float kFixedPointOne = 512;

// Rows of such numbers are aligned to, and padded to a multiple of, this many.
inline constexpr int kFixedPointPadding = 32;

// Rounds to the nearest, and saturates.
void ToFixedPoint(std::span<const float> values, int16_t* fixed);

// Adds up rows as wide as `sum`, which is padded too. Each addition saturates. Meanwhile it brings
// as many rows of the `next` sum into the cache.
void SumFixedPoint(std::span<const int16_t* const> rows, std::span<const int16_t* const> next,
                   std::span<float> sum);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_FIXED_POINT_H_
