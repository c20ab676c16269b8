#include "nn/kernels/products.h"

#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/products.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

using SumLanes = hn::RebindToSigned<FloatLanes>;
using PairLanes = hn::Repartition<int16_t, SumLanes>;
using Sums = hn::Vec<SumLanes>;
using Pairs = hn::Vec<PairLanes>;

void Quantize(ConstFloats values, View<int16_t> levels, float* steps) {
  constexpr float kSmallestRange = 1e-12F;
  // In a loop of their own, the long waits for the maxima of several rows overlap.
  for (int row = 0; row < values.rows; ++row)
    steps[row] = Largest(values[row], [](auto x) HWY_ATTR { return Abs(x); });
  for (int row = 0; row < values.rows; ++row) {
    const float* value = values[row].data();
    int16_t* level = levels[row].data();
    const float range = std::max(kSmallestRange, steps[row]);
    const float scale = QuantizedRows::kHighestLevel / range;
    steps[row] = range / QuantizedRows::kHighestLevel;
    ForEachVector(values.columns, [&](auto d, size_t i) HWY_ATTR {
      const hn::Rebind<int16_t, decltype(d)> d16;
      StoreU(DemoteTo(d16, NearestInt(Mul(LoadU(d, value + i), Set(d, scale)))), d16, level + i);
    });
  }
}

// sums[i] += a[2i] * b[2i] + a[2i + 1] * b[2i + 1]
HWY_INLINE void AddPairProducts(Pairs a, Pairs b, Sums& sums) {
#if HWY_TARGET == HWY_AVX3_DL
  // One instruction in place of two. Highway 1.0.3 detects it, but does not enable its intrinsic.
  asm("vpdpwssd %2, %1, %0" : "+v"(sums.raw) : "v"(a.raw), "v"(b.raw));
#else
  const SumLanes d;
  Sums odd = Zero(d);
  const Sums even = ReorderWidenMulAccumulate(d, a, b, Zero(d), odd);
  sums = Add(sums, RearrangeToOddPlusEven(even, odd));
  KeepInRegister(sums);
#endif
}

// The two inputs at `input`, in every pair of lanes.
HWY_INLINE Pairs Repeated(const int16_t* input) {
  int32_t pair = 0;
  std::memcpy(&pair, input, sizeof pair);
  return BitCast(PairLanes(), Set(SumLanes(), pair));
}

// Four rows by some vectors of outputs, whose sums stay in registers.
template <int kVectors>
HWY_INLINE void MultiplyTile(const QuantizedRows& input, int row, const Panels& weights, int column,
                             Floats output) {
  const FloatLanes d;
  const View<const int16_t> x = input.levels.view().Rows(row, Panels::kTileRows);
  std::array<const int16_t*, kVectors> w;
  std::array<std::array<Sums, Panels::kTileRows>, kVectors> sums = {};
#pragma GCC unroll 4
  for (int v = 0; v < kVectors; ++v) {
    const int first = column + v * static_cast<int>(Lanes(d));
    w[v] = &weights.levels()[first / Panels::kOutputs][first % Panels::kOutputs * 2UL];
  }
  for (ptrdiff_t i = 0; i < x.columns; i += 2) {
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v) {
      const Pairs pairs = Load(PairLanes(), w[v] + i * Panels::kOutputs);
#pragma GCC unroll 4
      for (int r = 0; r < Panels::kTileRows; ++r)
        AddPairProducts(Repeated(&x[r][i]), pairs, sums[v][r]);
    }
  }
#pragma GCC unroll 4
  for (int v = 0; v < kVectors; ++v) {
    const size_t c = column + v * Lanes(d);
#pragma GCC unroll 4
    for (int r = 0; r < Panels::kTileRows; ++r) {
      const auto step = Mul(Set(d, input.steps[row + r]), LoadU(d, &weights.steps()[c]));
      Store(MulThenAdd(ConvertTo(d, sums[v][r]), step, LoadU(d, &weights.biases()[c])), d,
            &output[row + r][c]);
    }
  }
}

// All rows pass through the weights of a tile while those lie in the first-level cache. Returns the
// first column that is left over.
template <int kVectors>
HWY_INLINE int MultiplyColumns(const QuantizedRows& input, const Panels& weights, int column,
                               Floats output) {
  const int width = kVectors * static_cast<int>(Lanes(FloatLanes()));
  for (; column + width <= output.columns; column += width) {
    for (int row = 0; row < output.rows; row += Panels::kTileRows) {
      MultiplyTile<kVectors>(input, row, weights, column, output);
    }
  }
  return column;
}

void MultiplyIntegers(const QuantizedRows& input, const Panels& weights, Floats output) {
  constexpr bool kHasManyRegisters = HWY_ARCH_ARM_A64 || HWY_MAX_BYTES >= 64;
  const int rest = kHasManyRegisters ? MultiplyColumns<4>(input, weights, 0, output) : 0;
  MultiplyColumns<2>(input, weights, rest, output);
}

// Each sum waits for its last term, so several rows go side by side.
void MultiplyFloats(ConstFloats left, ConstFloats right, Floats output) {
  constexpr int kRows = 4;
  const FloatLanes d;
  for (int column = 0; column < output.columns; column += static_cast<int>(Lanes(d))) {
    for (int first = 0; first < output.rows; first += kRows) {
      const auto row = [&](int r) { return std::min(first + r, output.rows - 1); };
      std::array<hn::Vec<FloatLanes>, kRows> sums = {};
      for (int i = 0; i < left.columns; ++i) {
#pragma GCC unroll 4
        for (int r = 0; r < kRows; ++r) {
          sums[r] = MulThenAdd(Set(d, left[row(r)][i]), Load(d, &right[i][column]), sums[r]);
        }
      }
#pragma GCC unroll 4
      for (int r = 0; r < kRows; ++r) Store(sums[r], d, &output[row(r)][column]);
    }
  }
}

void Transpose(ConstFloats values, Floats result) {
  CopyCorner(Transposed(values), result.Columns(0, values.rows));
}

void MultiplyNarrow(ConstFloats left, ConstFloats right, Floats output) {
  for (int row = 0; row < output.rows; ++row) {
    for (int i = 0; i < output.columns; ++i) output[row][i] = Dot(left[row], right[i]);
  }
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(Quantize);
HWY_EXPORT(MultiplyIntegers);
HWY_EXPORT(Transpose);
HWY_EXPORT(MultiplyFloats);
HWY_EXPORT(MultiplyNarrow);

void Quantize(ConstFloats values, QuantizedRows& quantized) {
  const int rows = RoundUp(values.rows, Panels::kTileRows);
  const View<int16_t> levels = quantized.levels.Resize(rows, RoundUp(values.columns, 2));
  quantized.steps.resize(rows);
  HWY_DYNAMIC_DISPATCH(Quantize)(values, levels, quantized.steps.data());
}

Panels::Panels(View<const int8_t> levels, std::span<const float> steps,
               std::span<const float> biases)
    : levels_(RoundUp(levels.rows, kOutputs) / kOutputs, RoundUp(levels.columns, 2) * kOutputs),
      steps_(steps.begin(), steps.end()),
      biases_(biases.begin(), biases.end()) {
  steps_.resize(RoundUp(levels.rows, kOutputs));
  biases_.resize(steps_.size());
  for (int output = 0; output < levels.rows; ++output) {
    const std::span<int16_t> panel = levels_[output / kOutputs];
    for (int input = 0; input < levels.columns; ++input) {
      const int pair = input / 2 * kOutputs + output % kOutputs;
      panel[2 * pair + input % 2] = int16_t{levels[output][input]};
    }
  }
}

void MultiplyIntegers(const QuantizedRows& input, const Panels& weights, Matrix& output) {
  output.Resize(input.levels.rows(), static_cast<int>(weights.steps().size()));
  HWY_DYNAMIC_DISPATCH(MultiplyIntegers)(input, weights, output.view());
}

void Transpose(ConstFloats values, Matrix& transposed) {
  const Floats result = transposed.Reset(values.columns, RoundUp(values.rows, kWidestVector));
  HWY_DYNAMIC_DISPATCH(Transpose)(values, result);
}

void MultiplyFloats(ConstFloats left, const Matrix& right, Matrix& output) {
  output.Resize(left.rows, right.columns());
  HWY_DYNAMIC_DISPATCH(MultiplyFloats)(left, right.view(), output.view());
}

void MultiplyNarrow(ConstFloats left, ConstFloats right, Matrix& output) {
  HWY_DYNAMIC_DISPATCH(MultiplyNarrow)(left, right, output.Resize(left.rows, right.rows));
}

}  // namespace arcwise::nn
#endif
