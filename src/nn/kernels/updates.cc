#include "nn/kernels/updates.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/updates.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

// Added to every gradient. The moments of a dead unit would otherwise decay into subnormal numbers,
// on which a processor is a hundred times slower.
constexpr float kTrickle = 1e-15F;

// *moment = kept * *moment + added * value
template <typename D, typename V>
HWY_INLINE V Accumulate(D d, float* moment, float kept, float added, V value) {
  const V sum = MulThenAdd(Set(d, kept), LoadU(d, moment), Mul(Set(d, added), value));
  StoreU(sum, d, moment);
  return sum;
}

void Descend(Update update, std::span<const float> gradient, float* weights, float* means,
             float* squares) {
  ForEachVector(gradient.size(), [&](auto d, size_t i) HWY_ATTR {
    const auto weight = LoadU(d, weights + i);
    const auto decay = Mul(weight, Set(d, update.decay));
    const auto epsilon = Set(d, Update::kEpsilon);
    const auto slope =
        MulThenAdd(LoadU(d, &gradient[i]), Set(d, update.gradient_scale), Set(d, kTrickle));
    auto step = Add(slope, decay);
    if (update.rule == Rule::kAdaGrad) {
      step = Div(step, Add(Sqrt(Accumulate(d, squares + i, 1, 1, Mul(step, step))), epsilon));
    } else if (update.rule == Rule::kAdam) {
      constexpr float kFirst = Update::kMeanMemory;
      constexpr float kSecond = Update::kSquareMemory;
      const auto mean = Accumulate(d, means + i, kFirst, 1 - kFirst, slope);
      const auto square = Accumulate(d, squares + i, kSecond, 1 - kSecond, Mul(slope, slope));
      step = MulThenAdd(Div(mean, Add(Sqrt(square), epsilon)), Set(d, update.correction), decay);
    } else {
      const float limit = Update::kLongestPlainStep / update.rate;
      step = Min(Max(step, Set(d, -limit)), Set(d, limit));
    }
    StoreU(Sub(weight, Mul(step, Set(d, update.rate))), d, weights + i);
  });
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(Descend);

void Descend(const Update& update, std::span<const float> gradient, float* weights, float* means,
             float* squares) {
  HWY_DYNAMIC_DISPATCH(Descend)(update, gradient, weights, means, squares);
}

}  // namespace arcwise::nn
#endif
