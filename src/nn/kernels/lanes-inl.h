// What the kernels share. Highway compiles this file once for each target, hence the odd guard.
#if defined(ARCWISE_NN_KERNELS_LANES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ARCWISE_NN_KERNELS_LANES_INL_H_
#undef ARCWISE_NN_KERNELS_LANES_INL_H_
#else
#define ARCWISE_NN_KERNELS_LANES_INL_H_
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "nn/kernels/matrix.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// At most 512 bits, so that the padding of a table suits every target.
using FloatLanes = hn::CappedTag<float, kWidestVector>;

// For a running sum of integers in a loop. Left alone, GCC puts off its additions or keeps a second
// copy of it, and runs out of registers.
template <typename Vector>
HWY_INLINE void KeepInRegister([[maybe_unused]] Vector& sum) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
  asm("" : "+v"(sum.raw));
#endif
}

// Calls visit(d, i) for each vector of floats below `count`, with narrower ones for the remainder.
template <typename Visit>
HWY_INLINE void ForEachVector(size_t count, const Visit& visit) {
  const FloatLanes d;
  size_t i = 0;
  for (; i + Lanes(d) <= count; i += Lanes(d)) visit(d, i);
  for (; i + 4 <= count; i += 4) visit(hn::FixedTag<float, 4>(), i);
  for (; i < count; ++i) visit(hn::CappedTag<float, 1>(), i);
}

// The sum of term(d, i) over the same vectors, with scalars for the remainder. It keeps as many
// partial sums as the widest vector has lanes, so that all targets round alike.
template <typename Term>
HWY_INLINE float SumOf(size_t count, const Term& term) {
  const FloatLanes d;
  const size_t whole = count / kWidestVector * kWidestVector;
  std::array<float, kWidestVector> sums{};
  for (size_t lane = 0; lane < kWidestVector; lane += Lanes(d)) {
    auto sum = Zero(d);
    for (size_t i = lane; i < whole; i += kWidestVector) sum = Add(term(d, i), sum);
    StoreU(sum, d, &sums[lane]);
  }
  const hn::FixedTag<float, 4> d4;
  const auto quarter = [&](size_t i) HWY_ATTR { return LoadU(d4, &sums[4 * i]); };
  StoreU(Add(Add(quarter(0), quarter(1)), Add(quarter(2), quarter(3))), d4, sums.data());
  float total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  for (size_t i = whole; i < count; ++i) total += GetLane(term(hn::CappedTag<float, 1>(), i));
  return total;
}

HWY_INLINE float Dot(std::span<const float> a, std::span<const float> b) {
  return SumOf(a.size(),
               [&](auto d, size_t i) HWY_ATTR { return Mul(LoadU(d, &a[i]), LoadU(d, &b[i])); });
}

HWY_INLINE float Largest(std::span<const float> values, const auto& function) {
  const FloatLanes d;
  auto lanes = function(Set(d, values[0]));
  size_t i = 0;
  for (; i + Lanes(d) <= values.size(); i += Lanes(d))
    lanes = Max(lanes, function(LoadU(d, &values[i])));
  for (; i < values.size(); ++i) lanes = Max(lanes, function(Set(d, values[i])));
  return GetLane(MaxOfLanes(d, lanes));
}

// The four floats at `first`, then those four rows down, and so on for as long as the vector is.
template <typename D>
HWY_INLINE hn::Vec<D> LoadFours(D d, const float* first, ptrdiff_t stride) {
  if constexpr (MaxLanes(D()) == 4) {
    return LoadU(d, first);
  } else {
    const hn::Half<D> half;
    return Combine(d, LoadFours(half, first + Lanes(half) * stride, stride),
                   LoadFours(half, first, stride));
  }
}

// Four columns of a vector's worth of rows become four rows.
HWY_INLINE void TransposeFours(const float* first, ptrdiff_t stride, Floats to) {
  constexpr FloatLanes kFloats;
  constexpr hn::Repartition<double, FloatLanes> kPairs;
  const auto a = LoadFours(kFloats, first, stride);
  const auto b = LoadFours(kFloats, first + stride, stride);
  const auto c = LoadFours(kFloats, first + 2 * stride, stride);
  const auto d = LoadFours(kFloats, first + 3 * stride, stride);
  const auto store = [&](auto ab, auto cd, int row) HWY_ATTR {
    const auto low = InterleaveLower(kPairs, BitCast(kPairs, ab), BitCast(kPairs, cd));
    const auto high = InterleaveUpper(kPairs, BitCast(kPairs, ab), BitCast(kPairs, cd));
    Store(BitCast(kFloats, low), kFloats, to[row].data());
    Store(BitCast(kFloats, high), kFloats, to[row + 1].data());
  };
  store(InterleaveLower(kFloats, a, b), InterleaveLower(kFloats, c, d), 0);
  store(InterleaveUpper(kFloats, a, b), InterleaveUpper(kFloats, c, d), 2);
}

// Fills `to`, whose rows are aligned, from the top left of a factor. Zeros complete the last vector
// of each row.
HWY_INLINE void CopyCorner(const Factor& factor, Floats to) {
  const FloatLanes d;
  constexpr int kLanes = MaxLanes(FloatLanes());
  const ConstFloats from = factor.values;
  for (int column = 0; column < to.columns; column += kLanes) {
    const int count = std::min(kLanes, to.columns - column);
    const Floats part = to.Columns(column, count);
    int row = 0;
    if (count == kLanes && factor.is_transposed) {
      for (; row + 4 <= to.rows; row += 4)
        TransposeFours(&from[column][row], from.stride, part.Rows(row, 4));
    } else if (count == kLanes) {
      for (; row < to.rows; ++row) Store(LoadU(d, &from[row][column]), d, part[row].data());
    }
    for (; row < to.rows; ++row) {
      Store(Zero(d), d, part[row].data());
      for (int i = 0; i < count; ++i) part[row][i] = factor.At(row, column + i);
    }
  }
}

// a * b + c, rounded twice. Highway's MulAdd rounds once on some targets and twice on others.
template <typename V>
HWY_INLINE V MulThenAdd(V a, V b, V c) {
  return Add(Mul(a, b), c);
}

// Lambert's continued fraction, cut at seven terms: within 1e-4, and the same on every target.
template <typename D, typename V>
HWY_INLINE V Tanh(D d, V x) {
  x = Min(Max(x, Set(d, -4.97F)), Set(d, 4.97F));
  const V square = Mul(x, x);
  V above = Add(square, Set(d, 378));
  above = MulThenAdd(above, square, Set(d, 17325));
  above = MulThenAdd(above, square, Set(d, 135135));
  V below = MulThenAdd(Set(d, 28), square, Set(d, 3150));
  below = MulThenAdd(below, square, Set(d, 62370));
  below = MulThenAdd(below, square, Set(d, 135135));
  return Div(Mul(x, above), below);
}

template <typename D, typename V>
HWY_INLINE V Sigmoid(D d, V x) {
  const V half = Set(d, 0.5F);
  return MulThenAdd(Tanh(d, Mul(x, half)), half, half);
}

// For x up to 0, within a few millionths. It stays above 1e-9, so that no product with it is
// subnormal.
template <typename D, typename V>
HWY_INLINE V Exp(D d, V x) {
  const hn::RebindToSigned<D> ints;
  const V in_twos = Mul(Max(x, Set(d, -20)), Set(d, std::numbers::log2e_v<float>));
  const auto whole = NearestInt(in_twos);
  const V rest = Mul(Sub(in_twos, ConvertTo(d, whole)), Set(d, std::numbers::ln2_v<float>));
  V series = Set(d, 1.0F / 120);
  for (const float term : {1.0F / 24, 1.0F / 6, 1.0F / 2, 1.0F, 1.0F})
    series = MulThenAdd(series, rest, Set(d, term));
  return BitCast(d, Add(BitCast(ints, series), hn::ShiftLeft<23>(whole)));
}

// The density of the standard normal distribution, and the share of it below x, within 1e-6
// (Abramowitz & Stegun 26.2.17).
template <typename D, typename V>
HWY_INLINE V NormalDensity(D d, V x) {
  return Mul(Exp(d, Mul(Mul(x, x), Set(d, -0.5F))), Set(d, 0.39894228F));
}

template <typename D, typename V>
HWY_INLINE V NormalShare(D d, V x) {
  const V t = Div(Set(d, 1), MulThenAdd(Abs(x), Set(d, 0.2316419F), Set(d, 1)));
  V series = Set(d, 1.330274429F);
  for (const float term : {-1.821255978F, 1.781477937F, -0.356563782F, 0.319381530F})
    series = MulThenAdd(series, t, Set(d, term));
  const V tail = Mul(Mul(series, t), NormalDensity(d, x));
  return IfThenElse(Lt(x, Zero(d)), tail, Sub(Set(d, 1), tail));
}

// The derivatives, from the value `y` of the function.
template <typename D, typename V>
HWY_INLINE V TanhSlope(D d, V y) {
  return Sub(Set(d, 1), Mul(y, y));
}

template <typename V>
HWY_INLINE V SigmoidSlope(V y) {
  return Sub(y, Mul(y, y));
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
