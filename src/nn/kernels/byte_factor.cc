#include "nn/kernels/byte_factor.h"

#include "base/hash.h"
#include "base/threads.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/byte_factor.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

// A strip is worked on with a line in each column, so every lane does the same to another line.

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

constexpr FloatLanes kFloats;
constexpr hn::RebindToSigned<FloatLanes> kInts;
constexpr int kLanes = MaxLanes(kFloats);
constexpr int kDepth = ByteFactor::kDepth;

using Vector = hn::Vec<FloatLanes>;

// The Hadamard transform of kCount vectors that lie a stride apart. Those whose bits are set in
// `signs` are negated first.
template <int kCount>
HWY_INLINE void Butterflies(float* first, ptrdiff_t stride, uint64_t signs) {
  static constexpr std::array<float, 2> kSigns = {1, -1};
  std::array<Vector, kCount> x;
#pragma GCC unroll 8
  for (int i = 0; i < kCount; ++i)
    x[i] = Mul(Load(kFloats, first + i * stride), Set(kFloats, kSigns[signs >> i & 1]));
#pragma GCC unroll 4
  for (int distance = 1; distance < kCount; distance *= 2) {
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) {
      if ((i & distance) != 0) continue;
      const Vector difference = Sub(x[i], x[i + distance]);
      x[i] = Add(x[i], x[i + distance]);
      x[i + distance] = difference;
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < kCount; ++i) Store(x[i], kFloats, first + i * stride);
}

// Mixes sets of 32 numbers that are evenly spaced along the lines, which grow by the root of 32.
// Without the random signs, a line of equal numbers would end up in a few of them.
HWY_INLINE void Rotate(Floats strip) {
  const int spacing = strip.rows / kDepth;
  const ptrdiff_t stride = spacing * strip.stride;
  for (int set = 0; set < spacing; ++set) {
    const uint64_t signs = Scramble(set + 1);
    float* first = strip[set].data();
    for (int i = 0; i < kDepth; i += 8) Butterflies<8>(first + i * stride, stride, signs >> i);
    for (int i = 0; i < 8; ++i) Butterflies<4>(first + i * stride, 8 * stride, 0);
  }
}

// The smallest steps that keep the promises of a Block, with room for rounding.
template <bool kIsRight>
HWY_INLINE Vector StepsOf(ConstFloats strip) {
  constexpr float kHighestLevel = 127;
  constexpr float kHighestNorm = 179;
  Vector largest = Set(kFloats, 1e-15F);
  Vector heaviest = Zero(kFloats);
  for (int block = 0; block < strip.rows; block += kDepth) {
    for (const int half : {0, 2}) {
      Vector squares = Zero(kFloats);
      Vector peak = Zero(kFloats);
#pragma GCC unroll 8
      for (int i = half; i < kDepth; i += 4) {
        const Vector a = Load(kFloats, strip[block + i].data());
        const Vector b = Load(kFloats, strip[block + i + 1].data());
        squares = Add(squares, Add(Mul(a, a), Mul(b, b)));
        peak = Max(peak, Max(Abs(a), Abs(b)));
        if (kIsRight) peak = Max(peak, Abs(Add(a, b)));
      }
      largest = Max(largest, peak);
      heaviest = Max(heaviest, squares);
    }
  }
  return Max(Div(largest, Set(kFloats, kHighestLevel)),
             Div(Sqrt(heaviest), Set(kFloats, kHighestNorm)));
}

template <bool kIsRight>
HWY_INLINE void Round(ConstFloats strip, int line, std::span<ByteFactor::Block> blocks,
                      float* steps) {
  const Vector step = StepsOf<kIsRight>(strip);
  const Vector scale = Div(Set(kFloats, 1), step);
  Store(Mul(step, Set(kFloats, kIsRight ? 1.0F / kDepth : 1)), kFloats, steps + line);

  // Integer lanes hold pairs as low + high * 65536, and only then are made unsigned.
  constexpr hn::Repartition<int16_t, FloatLanes> kHalves;
  const auto zeros = Set(kInts, static_cast<int32_t>(0x01010101U * ByteFactor::kLeftZero));
  int row = 0;
  const auto next = [&]() HWY_ATTR {
    return NearestInt(Mul(Load(kFloats, strip[row++].data()), scale));
  };
  for (ByteFactor::Block& block : blocks) {
    auto sums = Zero(kInts);
#pragma GCC unroll 8
    for (auto& quads : block.quads) {
      const auto a = next();
      const auto b = next();
      const auto even = Add(a, hn::ShiftLeft<16>(next()));
      const auto odd = Add(b, hn::ShiftLeft<16>(next()));
      const auto unsigned_quad = Add(Add(even, hn::ShiftLeft<8>(odd)), zeros);
      Store(kIsRight ? Xor(unsigned_quad, zeros) : unsigned_quad, kInts, &quads[line]);
      sums = Add(sums, Add(even, odd));
    }
    // A negative low half has borrowed from the high one.
    const auto borrowed = And(hn::ShiftLeft<1>(sums), Set(kInts, 1 << 16));
    Store(BitCast(kInts, Add(BitCast(kHalves, sums), BitCast(kHalves, borrowed))), kInts,
          &block.sums[line]);
  }
}

// `columns` has a line in each, and `scratch` the shape of a strip.
void SetStrip(const Factor& columns, bool is_right, Floats scratch,
              std::span<ByteFactor::Block> blocks, float* steps) {
  const Floats part = {scratch.data, scratch.rows, kLanes, kLanes};
  for (int line = 0; line < ByteFactor::kLines; line += kLanes) {
    const int count = std::min(kLanes, columns.columns() - line);
    const int filled = count > 0 ? columns.rows() : 0;
    if (count > 0) CopyCorner(columns.From(0, line), part.Rows(0, filled).Columns(0, count));
    for (int row = filled; row < part.rows; ++row) Store(Zero(kFloats), kFloats, part[row].data());
    Rotate(part);
    is_right ? Round<true>(part, line, blocks, steps) : Round<false>(part, line, blocks, steps);
  }
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(SetStrip);

void ByteFactor::Set(const Factor& factor, Side side, Threads threads) {
  const Factor columns = {factor.values, factor.is_transposed == (side == Side::kRight)};
  const int depth = RoundUp(columns.rows(), kDepth);
  lines_ = columns.columns();
  blocks_.Resize(RoundUp(lines_, kLines) / kLines, depth / kDepth);
  steps_.Resize(strips(), kLines);
  const auto set_strips = [&](int first, int end, Matrix& scratch) {
    for (int strip = first; strip < end; ++strip) {
      HWY_DYNAMIC_DISPATCH(SetStrip)(columns.From(0, strip * kLines), side == Side::kRight,
                                     scratch.Resize(depth, kLines), blocks_[strip],
                                     steps_[strip].data());
    }
  };
  if (threads == Threads::kOne) return set_strips(0, strips(), scratch_);
  constexpr int kStripsInTask = 12;
  ParallelFor(RoundUp(strips(), kStripsInTask) / kStripsInTask, [&](int task) {
    Matrix scratch;
    set_strips(task * kStripsInTask, std::min(strips(), (task + 1) * kStripsInTask), scratch);
  });
}

}  // namespace arcwise::nn
#endif
