#ifndef ARCWISE_NN_KERNELS_BYTE_FACTOR_H_
#define ARCWISE_NN_KERNELS_BYTE_FACTOR_H_

#include <array>
#include <cstdint>
#include <span>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// Whether a kernel stays on the present thread, or is a ParallelFor(). The result is the same.
enum class Threads { kOne, kAll };

// A factor of a large product, rounded to bytes. Its *lines* are what is multiplied pairwise: the
// rows of a left factor, or the columns of a right one. Each has a step of its own.
//
// A transformer has a few numbers in each line that dwarf the others, which rounding would then
// wipe out. So all lines first go through one Hadamard rotation, which spreads those out and
// changes no product (Ashkboos et al. 2024).
//
// A step is just large enough that sums of 16 products fit 16 bits. That costs under one bit, and
// lets a processor without VNNI add them up exactly in half as many instructions.
class ByteFactor {
 public:
  enum class Side { kLeft, kRight };

  static constexpr int kLines = 16;          // In a strip.
  static constexpr int kQuads = 8;           // Of a line, in a block.
  static constexpr int kDepth = 4 * kQuads;  // The numbers of a line, in a block.
  static constexpr int kLeftZero = 128;  // Left levels are unsigned, as the instructions demand.

  // A quad is four levels of one line in a word. The first two levels of a line's quads are one of
  // its *halves*, and the last two the other. No half of a block has a norm above 181, and on the
  // right no two neighbours in a half have a sum beyond 128.
  struct alignas(64) Block {
    std::array<std::array<int32_t, kLines>, kQuads> quads;
    std::array<int32_t, kLines> sums;  // On the right: of each half, in 16 bits.
  };

  // Zeros pad the lines to whole blocks and strips.
  void Set(const Factor& factor, Side side, Threads threads);

  int lines() const { return lines_; }
  int strips() const { return blocks_.rows(); }
  std::span<const Block> blocks(int strip) const { return blocks_[strip]; }
  std::span<const float> steps(int strip) const { return steps_[strip]; }

 private:
  int lines_ = 0;
  Table<Block> blocks_;
  Matrix steps_;
  Matrix scratch_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_BYTE_FACTOR_H_
