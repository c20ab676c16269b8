#include "simd/max_plus.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/max_plus.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwise::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void MaxPlus(StridedRows a, StridedRows b, int rows, int columns, float* results) {
  const hn::CappedTag<float, kMaxPlusOverhang + 1> d;
  for (int column = 0; column < columns; column += static_cast<int>(Lanes(d))) {
    auto best = Set(d, std::numeric_limits<float>::lowest());
    for (int row = 0; row < rows; ++row) {
      best = Max(best, Add(LoadU(d, a.first + row * a.step + column),
                           LoadU(d, b.first + row * b.step + column)));
    }
    StoreU(best, d, results + column);
  }
}

}  // namespace arcwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise {

HWY_EXPORT(MaxPlus);

void MaxPlus(StridedRows a, StridedRows b, int rows, int columns, float* results) {
  HWY_DYNAMIC_DISPATCH(MaxPlus)(a, b, rows, columns, results);
}

}  // namespace arcwise
#endif
