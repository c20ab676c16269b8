#include "nn/kernels/normalizing.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/normalizing.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

// values[i] = function(d, values[i], i)
HWY_INLINE void Change(std::span<float> values, const auto& function) {
  ForEachVector(values.size(), [&](auto d, size_t i) HWY_ATTR {
    StoreU(function(d, LoadU(d, &values[i]), i), d, &values[i]);
  });
}

HWY_INLINE float Sum(std::span<const float> values) {
  return SumOf(values.size(), [&](auto d, size_t i) HWY_ATTR { return LoadU(d, &values[i]); });
}

void Softmax(float factor, Floats values) {
  for (int row = 0; row < values.rows; ++row) {
    const float highest = Largest(values[row], [](auto x) HWY_ATTR { return x; });
    Change(values[row], [&](auto d, auto x, size_t) HWY_ATTR {
      return Exp(d, Mul(Sub(x, Set(d, highest)), Set(d, factor)));
    });
    const float scale = 1 / Sum(values[row]);
    Change(values[row], [&](auto d, auto x, size_t) HWY_ATTR { return Mul(x, Set(d, scale)); });
  }
}

void SoftmaxBackward(float factor, ConstFloats result, Floats gradient) {
  for (int row = 0; row < result.rows; ++row) {
    const float expected = Dot(result[row], gradient[row]);
    Change(gradient[row], [&](auto d, auto g, size_t i) HWY_ATTR {
      return Mul(Mul(Sub(g, Set(d, expected)), LoadU(d, &result[row][i])), Set(d, factor));
    });
  }
}

float Standardize(float epsilon, std::span<float> values) {
  const auto count = static_cast<float>(values.size());
  const float mean = Sum(values) / count;
  Change(values, [&](auto d, auto x, size_t) HWY_ATTR { return Sub(x, Set(d, mean)); });
  const float scale = 1 / std::sqrt(Dot(values, values) / count + epsilon);
  Change(values, [&](auto d, auto x, size_t) HWY_ATTR { return Mul(x, Set(d, scale)); });
  return scale;
}

void StandardizeBackward(float scale, std::span<const float> result, std::span<float> gradient) {
  const auto count = static_cast<float>(result.size());
  const float mean = Sum(gradient) / count;
  const float along = Dot(gradient, result) / count;
  Change(gradient, [&](auto d, auto g, size_t i) HWY_ATTR {
    return Mul(Sub(g, MulThenAdd(LoadU(d, &result[i]), Set(d, along), Set(d, mean))),
               Set(d, scale));
  });
}

void MultiplyEachAndAdd(std::span<const float> a, const float* b, const float* c, float* result) {
  ForEachVector(a.size(), [&](auto d, size_t i) HWY_ATTR {
    StoreU(MulThenAdd(LoadU(d, &a[i]), LoadU(d, b + i), LoadU(d, c + i)), d, result + i);
  });
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(Softmax);
HWY_EXPORT(SoftmaxBackward);
HWY_EXPORT(Standardize);
HWY_EXPORT(StandardizeBackward);
HWY_EXPORT(MultiplyEachAndAdd);

void Softmax(float factor, Floats values) { HWY_DYNAMIC_DISPATCH(Softmax)(factor, values); }

void SoftmaxBackward(float factor, ConstFloats result, Floats gradient) {
  HWY_DYNAMIC_DISPATCH(SoftmaxBackward)(factor, result, gradient);
}

float Standardize(float epsilon, std::span<float> values) {
  return HWY_DYNAMIC_DISPATCH(Standardize)(epsilon, values);
}

void StandardizeBackward(float scale, std::span<const float> result, std::span<float> gradient) {
  HWY_DYNAMIC_DISPATCH(StandardizeBackward)(scale, result, gradient);
}

void MultiplyEachAndAdd(std::span<const float> a, const float* b, const float* c, float* result) {
  HWY_DYNAMIC_DISPATCH(MultiplyEachAndAdd)(a, b, c, result);
}

}  // namespace arcwise::nn
#endif
