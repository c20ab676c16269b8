#ifndef ARCWISE_LINEAR_KERNELS_H_
#define ARCWISE_LINEAR_KERNELS_H_

#include <cstdint>
#include <span>

#include "linear/templates.h"

// The inner loops of a linear model. Each works on one group of items, an item to a lane, so the
// cost of interpreting the templates is shared, and the cache misses of a group overlap.
// `keys` holds kGroupSize keys for each template, and `count` is the number of items in the group.

namespace arcwise {

// A table of 2^bits slots that a key indexes by its top bits. The low byte of a slot repeats the
// low byte of the key that owns it, and the other 24 bits are the payload; 0 if none owns it.
struct Slots {
  const uint32_t* data;
  int bits;
};

// The bits that each of one to three signed weights gets in a payload, the first one highest.
constexpr int PackedWeightBits(int columns) { return columns == 3 ? 8 : 12; }

// Rows of bytes and of scores are padded to a multiple of this.
inline constexpr int kRowPadding = 32;

// Computes the low (0) or high (1) half of each key. `words` is that half of the word table.
void HashFeatures(const Templates& templates, const uint32_t* words, int half, const int32_t* group,
                  int count, uint32_t* keys);

// Where payloads hold weights: sets sums[column * kGroupSize + item], for `count` items.
void SumPackedWeights(Slots slots, int columns, std::span<const uint32_t> keys, int count,
                      int32_t* sums);

// Where payloads number rows of `stride` weights: sets scores[item * stride + column] to the sum
// times `scale`. Row 0 is all zeros.
void SumWeightRows(Slots slots, const int8_t* rows, int stride, float scale,
                   std::span<const uint32_t> keys, int count, float* scores);

// The first column with the highest score plus bias. Both rows are padded.
int BestColumn(std::span<const float> scores, std::span<const float> biases);

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_KERNELS_H_
