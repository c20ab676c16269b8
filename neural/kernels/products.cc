#include "neural/kernels/products.h"

#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "neural/kernels/products.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "neural/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::neural::HWY_NAMESPACE {

using SumLanes = hn::RebindToSigned<FloatLanes>;
using PairLanes = hn::Repartition<int16_t, SumLanes>;
using Sums = hn::Vec<SumLanes>;
using Pairs = hn::Vec<PairLanes>;

HWY_INLINE float LargestMagnitude(std::span<const float> values) {
  const FloatLanes d;
  auto lanes = Zero(d);
  size_t i = 0;
  for (; i + Lanes(d) <= values.size(); i += Lanes(d))
    lanes = Max(lanes, Abs(LoadU(d, &values[i])));
  float largest = GetLane(MaxOfLanes(d, lanes));
  for (; i < values.size(); ++i) largest = std::max(largest, std::abs(values[i]));
  return largest;
}

void Quantize(ConstFloats values, View<int16_t> levels, float* steps) {
  constexpr float kSmallestRange = 1e-12F;
  for (int row = 0; row < values.rows; ++row) {
    const float* value = values[row].data();
    int16_t* level = levels[row].data();
    const float range = std::max(kSmallestRange, LargestMagnitude(values[row]));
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
#endif
}

HWY_INLINE void AddInputPair(const int16_t* input, Pairs left, Pairs right, Sums& left_sums,
                             Sums& right_sums) {
  int32_t pair = 0;
  std::memcpy(&pair, input, sizeof pair);
  const Pairs repeated = BitCast(PairLanes(), Set(SumLanes(), pair));
  AddPairProducts(repeated, left, left_sums);
  AddPairProducts(repeated, right, right_sums);
}

// Four rows by two vectors of outputs. The sums have names because Arm's scalable vectors cannot
// stand in an array.
HWY_INLINE void MultiplyTile(const QuantizedRows& input, int row, const Panels& weights, int column,
                             Floats output) {
  const FloatLanes d;
  const size_t lanes = Lanes(d);
  const View<const int16_t> x = input.levels.view().Rows(row, Panels::kTileRows);
  const int16_t* w = &weights.levels()[column / Panels::kOutputs][column % Panels::kOutputs * 2UL];
  const Sums zero = Zero(SumLanes());
  Sums a0 = zero, a1 = zero, a2 = zero, a3 = zero, b0 = zero, b1 = zero, b2 = zero, b3 = zero;
  for (int i = 0; i < x.columns; i += 2, w += 2L * Panels::kOutputs) {
    const Pairs left = Load(PairLanes(), w);
    const Pairs right = Load(PairLanes(), w + 2 * lanes);
    AddInputPair(&x[0][i], left, right, a0, b0);
    AddInputPair(&x[1][i], left, right, a1, b1);
    AddInputPair(&x[2][i], left, right, a2, b2);
    AddInputPair(&x[3][i], left, right, a3, b3);
  }
  const auto store = [&](int r, Sums sums, size_t c) HWY_ATTR {
    const auto step = Mul(Set(d, input.steps[r]), LoadU(d, &weights.steps()[c]));
    Store(MulThenAdd(ConvertTo(d, sums), step, LoadU(d, &weights.biases()[c])), d, &output[r][c]);
  };
  const auto store_row = [&](int r, Sums left, Sums right) HWY_ATTR {
    store(r, left, column);
    store(r, right, column + lanes);
  };
  store_row(row, a0, b0);
  store_row(row + 1, a1, b1);
  store_row(row + 2, a2, b2);
  store_row(row + 3, a3, b3);
}

// All rows pass through one panel while it lies in the first-level cache.
void MultiplyIntegers(const QuantizedRows& input, const Panels& weights, Floats output) {
  const int tile_columns = 2 * static_cast<int>(Lanes(FloatLanes()));
  for (int column = 0; column < output.columns; column += tile_columns) {
    for (int row = 0; row < output.rows; row += Panels::kTileRows) {
      MultiplyTile(input, row, weights, column, output);
    }
  }
}

void MultiplyFloats(ConstFloats left, ConstFloats right, Floats output) {
  const FloatLanes d;
  for (int column = 0; column < output.columns; column += static_cast<int>(Lanes(d))) {
    for (int row = 0; row < output.rows; ++row) {
      auto sum = Zero(d);
      for (int i = 0; i < left.columns; ++i) {
        sum = MulThenAdd(Set(d, left[row][i]), Load(d, &right[i][column]), sum);
      }
      Store(sum, d, &output[row][column]);
    }
  }
}

// Keeps as many partial sums as the widest vector has lanes, so that all targets round alike.
HWY_INLINE float Dot(std::span<const float> a, std::span<const float> b) {
  const FloatLanes d;
  const size_t whole = a.size() / kWidestVector * kWidestVector;
  std::array<float, kWidestVector> sums{};
  for (size_t lane = 0; lane < kWidestVector; lane += Lanes(d)) {
    auto sum = Zero(d);
    for (size_t i = lane; i < whole; i += kWidestVector) {
      sum = MulThenAdd(LoadU(d, &a[i]), LoadU(d, &b[i]), sum);
    }
    StoreU(sum, d, &sums[lane]);
  }
  const hn::FixedTag<float, 4> d4;
  const auto quarter = [&](size_t i) HWY_ATTR { return LoadU(d4, &sums[4 * i]); };
  StoreU(Add(Add(quarter(0), quarter(1)), Add(quarter(2), quarter(3))), d4, sums.data());
  float total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  for (size_t i = whole; i < a.size(); ++i) total += a[i] * b[i];
  return total;
}

void MultiplyNarrow(ConstFloats left, ConstFloats right, Floats output) {
  for (int row = 0; row < output.rows; ++row) {
    for (int i = 0; i < output.columns; ++i) output[row][i] = Dot(left[row], right[i]);
  }
}

}  // namespace arcwise::neural::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::neural {

HWY_EXPORT(Quantize);
HWY_EXPORT(MultiplyIntegers);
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
  for (int row = 0; row < values.rows; ++row) {
    for (int i = 0; i < values.columns; ++i) result[i][row] = values[row][i];
  }
}

void MultiplyFloats(ConstFloats left, const Matrix& right, Matrix& output) {
  output.Resize(left.rows, right.columns());
  HWY_DYNAMIC_DISPATCH(MultiplyFloats)(left, right.view(), output.view());
}

void MultiplyNarrow(ConstFloats left, ConstFloats right, Matrix& output) {
  HWY_DYNAMIC_DISPATCH(MultiplyNarrow)(left, right, output.Resize(left.rows, right.rows));
}

}  // namespace arcwise::neural
#endif
