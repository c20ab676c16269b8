#include "simd/scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/scan.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t kMostLanes = 16;

size_t CountEither(std::string_view text, uint8_t first, uint8_t second) {
  const hn::ScalableTag<uint8_t> d;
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

// Writes up to a vector past the last offset.
void ListSeparators(std::string_view text, uint32_t* offsets) {
  const hn::CappedTag<uint32_t, kMostLanes> d;
  const hn::Rebind<uint8_t, decltype(d)> narrow;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  auto places = Iota(d, 0);
  size_t i = 0;
  for (; i + Lanes(d) <= text.size(); i += Lanes(d)) {
    const auto v = PromoteTo(d, LoadU(narrow, bytes + i));
    const auto found = Or(Eq(v, Set(d, '\t')), Eq(v, Set(d, '\n')));
    StoreU(Compress(places, found), d, offsets);
    offsets += CountTrue(d, found);
    places = Add(places, Set(d, Lanes(d)));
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
  const size_t count = HWY_DYNAMIC_DISPATCH(CountEither)(text, '\t', '\n');
  offsets.resize(count + HWY_NAMESPACE::kMostLanes);
  HWY_DYNAMIC_DISPATCH(ListSeparators)(text, offsets.data());
  offsets.resize(count);
}

}  // namespace arcwise
#endif
