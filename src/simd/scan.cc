#include "simd/scan.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/scan.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// At most 64 lanes, so that a mask fits one integer.
using Bytes = hn::CappedTag<uint8_t, 64>;

size_t CountEither(std::string_view text, uint8_t first, uint8_t second) {
  const Bytes d;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  size_t count = 0;
  size_t i = 0;
  for (; i + Lanes(d) <= text.size(); i += Lanes(d)) {
    const auto v = LoadU(d, bytes + i);
    count += CountTrue(d, Or(Eq(v, Set(d, first)), Eq(v, Set(d, second))));
  }
  for (; i < text.size(); ++i) count += bytes[i] == first || bytes[i] == second ? 1 : 0;
  return count;
}

void ListSeparators(std::string_view text, uint32_t* offsets) {
  const Bytes d;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  size_t i = 0;
  for (; i + Lanes(d) <= text.size(); i += Lanes(d)) {
    const auto v = LoadU(d, bytes + i);
    uint64_t found = 0;
    StoreMaskBits(d, Or(Eq(v, Set(d, '\t')), Eq(v, Set(d, '\n'))),
                  reinterpret_cast<uint8_t*>(&found));
    for (; found != 0; found &= found - 1) *offsets++ = i + std::countr_zero(found);
  }
  for (; i < text.size(); ++i) {
    if (bytes[i] == '\t' || bytes[i] == '\n') *offsets++ = i;
  }
}

}  // namespace arcwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise {

HWY_EXPORT(CountEither);
HWY_EXPORT(ListSeparators);

size_t CountLineFeeds(std::string_view text) {
  return HWY_DYNAMIC_DISPATCH(CountEither)(text, '\n', '\n');
}

void FindSeparators(std::string_view text, std::vector<uint32_t>& offsets) {
  offsets.resize(HWY_DYNAMIC_DISPATCH(CountEither)(text, '\t', '\n'));
  HWY_DYNAMIC_DISPATCH(ListSeparators)(text, offsets.data());
}

}  // namespace arcwise
#endif
