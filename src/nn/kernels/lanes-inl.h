// What the kernels share. Highway compiles this file once for each target, hence the odd guard.
#if defined(ARCWISE_NN_KERNELS_LANES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef ARCWISE_NN_KERNELS_LANES_INL_H_
#undef ARCWISE_NN_KERNELS_LANES_INL_H_
#else
#define ARCWISE_NN_KERNELS_LANES_INL_H_
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// At most 512 bits, so that the padding of a table suits every target.
using FloatLanes = hn::CappedTag<float, 16>;

// Calls visit(d, i) for each vector of floats below `count`, with narrower ones for the remainder.
template <typename Visit>
HWY_INLINE void ForEachVector(size_t count, const Visit& visit) {
  const FloatLanes d;
  size_t i = 0;
  for (; i + Lanes(d) <= count; i += Lanes(d)) visit(d, i);
  for (; i + 4 <= count; i += 4) visit(hn::FixedTag<float, 4>(), i);
  for (; i < count; ++i) visit(hn::CappedTag<float, 1>(), i);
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
