#include "nn/kernels/fixed_point.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/fixed_point.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

using FixedLanes = hn::Repartition<int16_t, FloatLanes>;

void ToFixedPoint(std::span<const float> values, int16_t* fixed) {
  ForEachVector(values.size(), [&](auto d, size_t i) HWY_ATTR {
    const hn::Rebind<int16_t, decltype(d)> d16;
    const auto scaled = Mul(LoadU(d, &values[i]), Set(d, kFixedPointOne));
    StoreU(DemoteTo(d16, NearestInt(scaled)), d16, fixed + i);
  });
}

HWY_INLINE void StoreAsFloats(hn::Vec<FixedLanes> fixed, float* values) {
  const FloatLanes d;
  const hn::RebindToSigned<FloatLanes> d32;
  const hn::Half<FixedLanes> half;
  const auto unit = Set(d, 1 / kFixedPointOne);
  StoreU(Mul(ConvertTo(d, PromoteTo(d32, LowerHalf(half, fixed))), unit), d, values);
  StoreU(Mul(ConvertTo(d, PromoteTo(d32, UpperHalf(half, fixed))), unit), d, values + Lanes(d));
}

void SumFixedPoint(std::span<const int16_t* const> rows, std::span<const int16_t* const> next,
                   std::span<float> sum) {
  const FixedLanes d;
  const size_t lanes = Lanes(d);
  size_t i = 0;
  for (; i + 4 * lanes <= sum.size(); i += 4 * lanes) {
    auto first = Zero(d);
    auto second = Zero(d);
    auto third = Zero(d);
    auto fourth = Zero(d);
    for (size_t r = 0; r < rows.size(); ++r) {
      for (size_t line = 0; line < 4 * lanes; line += kFixedPointPadding)
        __builtin_prefetch(next[r] + i + line);
      const int16_t* row = rows[r];
      first = SaturatedAdd(first, Load(d, row + i));
      second = SaturatedAdd(second, Load(d, row + i + lanes));
      third = SaturatedAdd(third, Load(d, row + i + 2 * lanes));
      fourth = SaturatedAdd(fourth, Load(d, row + i + 3 * lanes));
    }
    StoreAsFloats(first, &sum[i]);
    StoreAsFloats(second, &sum[i + lanes]);
    StoreAsFloats(third, &sum[i + 2 * lanes]);
    StoreAsFloats(fourth, &sum[i + 3 * lanes]);
  }
  for (; i < sum.size(); i += lanes) {
    auto total = Zero(d);
    for (const int16_t* row : rows) total = SaturatedAdd(total, Load(d, row + i));
    StoreAsFloats(total, &sum[i]);
  }
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(ToFixedPoint);
HWY_EXPORT(SumFixedPoint);

void ToFixedPoint(std::span<const float> values, int16_t* fixed) {
  HWY_DYNAMIC_DISPATCH(ToFixedPoint)(values, fixed);
}

void SumFixedPoint(std::span<const int16_t* const> rows, std::span<const int16_t* const> next,
                   std::span<float> sum) {
  HWY_DYNAMIC_DISPATCH(SumFixedPoint)(rows, next, sum);
}

}  // namespace arcwise::nn
#endif
