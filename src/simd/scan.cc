#include "simd/scan.h"

#include <array>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/scan.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace arcwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// So many offsets are written at a time, whether or not there are as many, which spares a branch
// for each.
constexpr int kOffsetsAtOnce = 8;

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

// Writes up to kOffsetsAtOnce past the last offset. Highway's Compress() would be shorter, but on
// AVX2 it copies a table of a kilobyte for each call.
void ListSeparators(std::string_view text, uint32_t* offsets) {
  constexpr size_t kBytesAtOnce = 64;
  const hn::CappedTag<uint8_t, kBytesAtOnce> d;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  size_t i = 0;
  for (; i + kBytesAtOnce <= text.size(); i += kBytesAtOnce) {
    uint64_t found = 0;
    for (size_t lane = 0; lane < kBytesAtOnce; lane += Lanes(d)) {
      const auto v = LoadU(d, bytes + i + lane);
      std::array<uint8_t, sizeof found> bits = {};
      StoreMaskBits(d, Or(Eq(v, Set(d, '\t')), Eq(v, Set(d, '\n'))), bits.data());
      found |= std::bit_cast<uint64_t>(bits) << lane;
    }
    for (uint32_t* next = std::exchange(offsets, offsets + std::popcount(found)); found != 0;) {
#pragma GCC unroll 8
      for (int n = 0; n < kOffsetsAtOnce; ++n, found &= found - 1)
        *next++ = i + std::countr_zero(found);
    }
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
  offsets.resize(count + HWY_NAMESPACE::kOffsetsAtOnce);
  HWY_DYNAMIC_DISPATCH(ListSeparators)(text, offsets.data());
  offsets.resize(count);
}

}  // namespace arcwise
#endif
