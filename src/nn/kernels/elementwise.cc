#include "nn/kernels/elementwise.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/elementwise.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

template <typename D, typename Byte>
HWY_INLINE auto LoadBytes(D d, const Byte* bytes) {
  return ConvertTo(d, PromoteTo(hn::RebindToSigned<D>(), LoadU(hn::Rebind<Byte, D>(), bytes)));
}

// output = function(d, input, output)
template <typename Function>
HWY_INLINE void Transform(ConstFloats input, Floats output, const Function& function) {
  for (int row = 0; row < input.rows; ++row) {
    const float* from = input[row].data();
    float* to = output[row].data();
    ForEachVector(input.columns, [&](auto d, size_t i) HWY_ATTR {
      StoreU(function(d, LoadU(d, from + i), LoadU(d, to + i)), d, to + i);
    });
  }
}

void AddTo(const float* values, size_t count, float* sum) {
  ForEachVector(count, [&](auto d, size_t i) HWY_ATTR {
    StoreU(Add(LoadU(d, sum + i), LoadU(d, values + i)), d, sum + i);
  });
}

void AddMultipleTo(const float* values, size_t count, float factor, float* sum) {
  ForEachVector(count, [&](auto d, size_t i) HWY_ATTR {
    StoreU(MulThenAdd(LoadU(d, values + i), Set(d, factor), LoadU(d, sum + i)), d, sum + i);
  });
}

void AddLevelsTo(const int8_t* levels, size_t count, float step, float* sum) {
  ForEachVector(count, [&](auto d, size_t i) HWY_ATTR {
    StoreU(MulThenAdd(LoadBytes(d, levels + i), Set(d, step), LoadU(d, sum + i)), d, sum + i);
  });
}

void Activate(Activation activation, ConstFloats input, Floats output) {
  if (activation == Activation::kCube) {
    Transform(input, output, [](auto, auto x, auto) HWY_ATTR { return Mul(Mul(x, x), x); });
  } else if (activation == Activation::kTanh) {
    Transform(input, output, [](auto d, auto x, auto) HWY_ATTR { return Tanh(d, x); });
  } else if (activation == Activation::kGelu) {
    Transform(input, output,
              [](auto d, auto x, auto) HWY_ATTR { return Mul(x, NormalShare(d, x)); });
  } else {
    Transform(input, output, [](auto d, auto x, auto) HWY_ATTR { return Max(x, Zero(d)); });
  }
}

void ActivateBackward(Activation activation, ConstFloats input, Floats gradient) {
  if (activation == Activation::kCube) {
    Transform(input, gradient,
              [](auto d, auto x, auto g) HWY_ATTR { return Mul(g, Mul(Mul(x, x), Set(d, 3))); });
  } else if (activation == Activation::kTanh) {
    Transform(input, gradient,
              [](auto d, auto x, auto g) HWY_ATTR { return Mul(g, TanhSlope(d, Tanh(d, x))); });
  } else if (activation == Activation::kGelu) {
    Transform(input, gradient, [](auto d, auto x, auto g) HWY_ATTR {
      return Mul(g, MulThenAdd(x, NormalDensity(d, x), NormalShare(d, x)));
    });
  } else {
    Transform(input, gradient,
              [](auto d, auto x, auto g) HWY_ATTR { return IfThenElseZero(Gt(x, Zero(d)), g); });
  }
}

void DropOut(View<const uint8_t> draws, float threshold, float scale, Floats values) {
  for (int row = 0; row < values.rows; ++row) {
    const uint8_t* draw = draws[row].data();
    float* value = values[row].data();
    ForEachVector(values.columns, [&](auto d, size_t i) HWY_ATTR {
      const auto dropped = Lt(LoadBytes(d, draw + i), Set(d, threshold));
      StoreU(IfThenZeroElse(dropped, Mul(LoadU(d, value + i), Set(d, scale))), d, value + i);
    });
  }
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(AddTo);
HWY_EXPORT(AddMultipleTo);
HWY_EXPORT(AddLevelsTo);
HWY_EXPORT(Activate);
HWY_EXPORT(ActivateBackward);
HWY_EXPORT(DropOut);

void AddTo(std::span<const float> values, std::span<float> sum) {
  HWY_DYNAMIC_DISPATCH(AddTo)(values.data(), values.size(), sum.data());
}

void AddTo(ConstFloats values, Floats sum) {
  for (int row = 0; row < values.rows; ++row) AddTo(values[row], sum[row]);
}

void AddMultipleTo(std::span<const float> values, float factor, std::span<float> sum) {
  HWY_DYNAMIC_DISPATCH(AddMultipleTo)(values.data(), values.size(), factor, sum.data());
}

void AddLevelsTo(std::span<const int8_t> levels, float step, std::span<float> sum) {
  HWY_DYNAMIC_DISPATCH(AddLevelsTo)(levels.data(), levels.size(), step, sum.data());
}

void Activate(Activation activation, ConstFloats input, Floats output) {
  HWY_DYNAMIC_DISPATCH(Activate)(activation, input, output);
}

void ActivateBackward(Activation activation, ConstFloats input, Floats gradient) {
  HWY_DYNAMIC_DISPATCH(ActivateBackward)(activation, input, gradient);
}

void DropOut(View<const uint8_t> draws, int threshold, float scale, Floats values) {
  HWY_DYNAMIC_DISPATCH(DropOut)(draws, static_cast<float>(threshold), scale, values);
}

}  // namespace arcwise::nn
#endif
