#include "nn/kernels/byte_products.h"

#include "base/threads.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/byte_products.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

constexpr hn::RebindToSigned<FloatLanes> kInts;
constexpr hn::Repartition<int16_t, FloatLanes> kHalves;
constexpr int kLanes = MaxLanes(kInts);
constexpr int kLines = ByteFactor::kLines;

// So many left lines go through a block together, with their partial sums in registers.
constexpr int kVectors = kLines / kLanes;
constexpr int kRows = (HWY_ARCH_ARM_A64 || HWY_MAX_BYTES >= 64 ? 16 : 8) / kVectors;

using Ints = hn::Vec<decltype(kInts)>;
using Halves = hn::Vec<decltype(kHalves)>;
using Block = ByteFactor::Block;
using Tile = std::array<std::array<int32_t, kLines>, kLines>;

// The sum of the two halves of each lane, times a factor.
HWY_INLINE Ints JoinHalves(Halves halves, int16_t factor) {
  Ints odd = Zero(kInts);
  const Ints even =
      ReorderWidenMulAccumulate(kInts, halves, Set(kHalves, factor), Zero(kInts), odd);
  return RearrangeToOddPlusEven(even, odd);
}

// The products of one block are added to a partial sum, whose start takes back kLeftZero. Highway
// 1.0.3 has no name for either instruction that multiplies bytes.
#if HWY_TARGET == HWY_AVX3_DL

using Partial = Ints;

HWY_INLINE Partial Start(Halves sums) { return JoinHalves(sums, -ByteFactor::kLeftZero); }
HWY_INLINE Ints Finish(Partial partial) { return partial; }

HWY_INLINE void AddQuads(Ints left, Ints right, Partial& partial) {
  asm("vpdpbusd %2, %1, %0" : "+v"(partial.raw) : "v"(left.raw), "v"(right.raw));
}

#else

// It wraps around on the way, and ends within range.
using Partial = Halves;

HWY_INLINE Partial Start(Halves sums) { return Mul(sums, Set(kHalves, -ByteFactor::kLeftZero)); }
HWY_INLINE Ints Finish(Partial partial) { return JoinHalves(partial, 1); }

HWY_INLINE void AddQuads(Ints left, Ints right, Partial& partial) {
#if HWY_TARGET == HWY_AVX3
  partial = Add(partial, Halves{_mm512_maddubs_epi16(left.raw, right.raw)});
#elif HWY_TARGET == HWY_AVX2
  partial = Add(partial, Halves{_mm256_maddubs_epi16(left.raw, right.raw)});
#else
  const Halves a = BitCast(kHalves, left);
  const Halves b = BitCast(kHalves, right);
  const Halves low = Set(kHalves, 0xFF);
  partial = Add(partial, Mul(And(a, low), hn::ShiftRight<8>(hn::ShiftLeft<8>(b))));
  partial = Add(partial, Mul(And(hn::ShiftRight<8>(a), low), hn::ShiftRight<8>(b)));
#endif
  KeepInRegister(partial);
}

#endif

using Partials = std::array<Partial, kVectors>;  // Of one row.

// The first block of a tile replaces what the tile holds.
template <bool kIsFirst>
HWY_INLINE void AddRows(const Block& left, const Block& right, const Partials& start, int row,
                        Tile& tile) {
  std::array<Partials, kRows> partials;
#pragma GCC unroll 16
  for (Partials& of_row : partials) of_row = start;
#pragma GCC unroll 8
  for (int quad = 0; quad < ByteFactor::kQuads; ++quad) {
#pragma GCC unroll 16
    for (int r = 0; r < kRows; ++r) {
      const Ints quads = Set(kInts, left.quads[quad][row + r]);
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v)
        AddQuads(quads, Load(kInts, &right.quads[quad][v * kLanes]), partials[r][v]);
    }
  }
#pragma GCC unroll 16
  for (int r = 0; r < kRows; ++r) {
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) {
      int32_t* sum = &tile[row + r][v * kLanes];
      const Ints own = Finish(partials[r][v]);
      Store(kIsFirst ? own : Add(Load(kInts, sum), own), kInts, sum);
    }
  }
}

template <bool kIsFirst>
HWY_INLINE void AddBlock(const Block& left, const Block* right, int rows, Tile& tile) {
  Partials start;
#pragma GCC unroll 4
  for (int v = 0; v < kVectors; ++v)
    start[v] = Start(BitCast(kHalves, Load(kInts, &right->sums[v * kLanes])));
#pragma GCC unroll 1
  for (int row = 0; row < rows; row += kRows) {
    // Kept from one round to the next, the right block would only be copied to the stack.
    asm("" : "+r"(right));
    AddRows<kIsFirst>(left, *right, start, row, tile);
  }
}

HWY_NOINLINE void MultiplyTile(std::span<const Block> left, const Block* right, int rows,
                               Tile& tile) {
  AddBlock<true>(left[0], right, rows, tile);
  for (const Block& block : left.subspan(1)) AddBlock<false>(block, ++right, rows, tile);
}

// to = from + tile * the steps of its row and its column. `from` may be empty.
HWY_INLINE void Scale(const Tile& tile, const float* row_steps, const float* column_steps,
                      ConstFloats from, Floats to) {
  ForEachVector(to.columns, [&](auto d, size_t i) HWY_ATTR {
    const auto steps = LoadU(d, column_steps + i);
    for (int row = 0; row < to.rows; ++row) {
      const auto sums = ConvertTo(d, LoadU(hn::RebindToSigned<decltype(d)>(), &tile[row][i]));
      const auto product = Mul(sums, Mul(Set(d, row_steps[row]), steps));
      StoreU(from.data != nullptr ? Add(product, LoadU(d, &from[row][i])) : product, d,
             &to[row][i]);
    }
  });
}

// The rows of the result that one left strip gives.
void MultiplyStrip(const ByteFactor& left, int strip, const ByteFactor& right, ConstFloats base,
                   Floats result) {
  alignas(64) Tile tile;
  const int first = strip * kLines;
  const int rows = std::min(kLines, result.rows - first);
  for (int other = 0; other < right.strips(); ++other) {
    const int column = other * kLines;
    for (int row = 0; row < rows; ++row) __builtin_prefetch(&result[first + row][column], 1);
    MultiplyTile(left.blocks(strip), right.blocks(other).data(), rows, tile);
    const int count = std::min(kLines, result.columns - column);
    Scale(tile, left.steps(strip).data(), right.steps(other).data(),
          base.data != nullptr ? base.Rows(first, rows).Columns(column, count) : base,
          result.Rows(first, rows).Columns(column, count));
  }
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(MultiplyStrip);

void MultiplyBytes(const ByteFactor& left, const ByteFactor& right, ConstFloats base, Floats result,
                   Threads threads) {
  const auto multiply = [&](int strip) {
    HWY_DYNAMIC_DISPATCH(MultiplyStrip)(left, strip, right, base, result);
  };
  if (threads == Threads::kAll) return ParallelFor(left.strips(), multiply);
  for (int strip = 0; strip < left.strips(); ++strip) multiply(strip);
}

}  // namespace arcwise::nn
#endif
