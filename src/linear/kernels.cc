#include "linear/kernels.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "linear/kernels.cc"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <limits>

HWY_BEFORE_NAMESPACE();
namespace arcwise::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<uint32_t, kGroupSize> kUnsigned;
constexpr hn::CappedTag<int32_t, kGroupSize> kSigned;
constexpr hn::CappedTag<float, kGroupSize> kFloat;
using Keys = hn::Vec<decltype(kUnsigned)>;

// These kernels use no gather instruction. On some processors one takes twice as long as sixteen
// plain loads, and no less for eight lanes.

// The four cells at rows[0], then those at rows[4], and so on for as long as the vector is.
template <typename D>
HWY_INLINE hn::Vec<D> LoadQuartets(D d, const uint32_t* cells, const int32_t* rows) {
  if constexpr (MaxLanes(D()) == 4) {
    return LoadU(d, cells + *rows);
  } else {
    const hn::Half<D> half;
    return Combine(d, LoadQuartets(half, cells, rows + Lanes(half)),
                   LoadQuartets(half, cells, rows));
  }
}

// Gives each of four neighbouring cells a vector, with a lane for each row.
HWY_INLINE std::array<Keys, 4> Transposed(const uint32_t* cells, const int32_t* rows) {
  constexpr hn::Repartition<uint64_t, decltype(kUnsigned)> kPairs;
  const Keys a = LoadQuartets(kUnsigned, cells, rows);
  const Keys b = LoadQuartets(kUnsigned, cells, rows + 1);
  const Keys c = LoadQuartets(kUnsigned, cells, rows + 2);
  const Keys d = LoadQuartets(kUnsigned, cells, rows + 3);
  const auto low_ab = BitCast(kPairs, InterleaveLower(kUnsigned, a, b));
  const auto low_cd = BitCast(kPairs, InterleaveLower(kUnsigned, c, d));
  const auto high_ab = BitCast(kPairs, InterleaveUpper(kUnsigned, a, b));
  const auto high_cd = BitCast(kPairs, InterleaveUpper(kUnsigned, c, d));
  return {BitCast(kUnsigned, InterleaveLower(kPairs, low_ab, low_cd)),
          BitCast(kUnsigned, InterleaveUpper(kPairs, low_ab, low_cd)),
          BitCast(kUnsigned, InterleaveLower(kPairs, high_ab, high_cd)),
          BitCast(kUnsigned, InterleaveUpper(kPairs, high_ab, high_cd))};
}

void HashFeatures(const Templates& templates, const uint32_t* words, int half, const int32_t* group,
                  int count, uint32_t* keys) {
  const auto half_of = [half](uint64_t bits) {
    return Set(kUnsigned, static_cast<uint32_t>(bits >> (32 * half)));
  };
  static_assert(Templates::kLongestTemplate == 7);
  alignas(64) std::array<std::array<uint32_t, kGroupSize>, Templates::kMostAtoms + 1> terms;
  terms[Templates::kNoAtom].fill(0);
  const auto set_term = [&](int atom, Keys value) HWY_ATTR {
    Store(Mul(value, half_of(templates.atoms[atom].multiplier)), kUnsigned, terms[atom].data());
  };
  for (size_t lane = 0; lane < static_cast<size_t>(count); lane += Lanes(kSigned)) {
    for (const Templates::Quartet& quartet : templates.quartets) {
      const std::array<Keys, 4> values =
          Transposed(words + quartet.first_cell, group + quartet.slot * kGroupSize + lane);
#pragma GCC unroll 4
      for (size_t i = 0; i < values.size(); ++i) {
        if (quartet.atoms[i] != Templates::kNoAtom) set_term(quartet.atoms[i], values[i]);
      }
    }
    for (const int atom : templates.numbers) {
      const int32_t* values = group + templates.atoms[atom].slot * kGroupSize + lane;
      set_term(atom, BitCast(kUnsigned, LoadU(kSigned, values)));
    }
    uint32_t* key = keys + lane;
    for (const Templates::Conjunction& conjunction : templates.conjunctions) {
      const auto term = [&](int i) HWY_ATTR {
        return Load(kUnsigned, terms[conjunction.atoms[i]].data());
      };
      // Adding some padding is quicker than finding where it starts.
      Keys sum = Add(Add(Add(term(0), term(1)), Add(term(2), term(3))), half_of(conjunction.seed));
      if (conjunction.size > 4) sum = Add(Add(sum, term(4)), Add(term(5), term(6)));
      // Without this, templates that share an atom would collide for all its values at once.
      sum = Mul(Xor(sum, hn::ShiftRight<16>(sum)), Set(kUnsigned, 0x7feb352d));
      StoreU(sum, kUnsigned, key);
      key += kGroupSize;
    }
  }
}

using GroupCells = std::array<uint32_t, Templates::kMostTemplates * kGroupSize>;

// Copies the slot of each key. Those of lanes without an item may be left unset.
HWY_INLINE void FindSlots(Slots slots, std::span<const uint32_t> keys, int count,
                          GroupCells& found) {
  const int shift = 32 - slots.bits;
  for (size_t first = 0; first < keys.size(); first += kGroupSize) {
#pragma GCC unroll 4
    for (int item = 0; item < kGroupSize; item += 4) {
      if (item >= count) break;
#pragma GCC unroll 4
      for (size_t i = first + item; i < first + item + 4; ++i)
        found[i] = slots.data[keys[i] >> shift];
    }
  }
}

// Some slots, with 0 where another key owns one.
HWY_INLINE Keys OwnSlots(const uint32_t* found, const uint32_t* keys) {
  const Keys slots = Load(kUnsigned, found);
  const Keys strange = And(Xor(slots, LoadU(kUnsigned, keys)), Set(kUnsigned, 0xff));
  return IfThenElseZero(Eq(strange, Zero(kUnsigned)), slots);
}

template <int kColumns>
HWY_INLINE void SumColumns(Slots slots, std::span<const uint32_t> keys, int count, int32_t* sums) {
  constexpr int kBits = PackedWeightBits(kColumns);
  alignas(64) GroupCells found;
  FindSlots(slots, keys, count, found);
  for (size_t lane = 0; lane < static_cast<size_t>(count); lane += Lanes(kSigned)) {
    auto first = Zero(kSigned);
    auto second = first;
    auto third = first;
    for (size_t key = lane; key < keys.size(); key += kGroupSize) {
      const auto slot = BitCast(kSigned, OwnSlots(&found[key], &keys[key]));
      first = Add(first, hn::ShiftRight<32 - kBits>(slot));
      if (kColumns > 1)
        second = Add(second, hn::ShiftRight<32 - kBits>(hn::ShiftLeft<kBits>(slot)));
      if (kColumns > 2) third = Add(third, hn::ShiftRight<24>(hn::ShiftLeft<16>(slot)));
    }
    StoreU(first, kSigned, sums + lane);
    if (kColumns > 1) StoreU(second, kSigned, sums + kGroupSize + lane);
    if (kColumns > 2) StoreU(third, kSigned, sums + 2 * kGroupSize + lane);
  }
}

void SumPackedWeights(Slots slots, int columns, std::span<const uint32_t> keys, int count,
                      int32_t* sums) {
  if (columns == 1) SumColumns<1>(slots, keys, count, sums);
  if (columns == 2) SumColumns<2>(slots, keys, count, sums);
  if (columns == 3) SumColumns<3>(slots, keys, count, sums);
}

// Sums kColumns columns of the rows at every kGroupSize-th offset. Sums of 16 bits fill twice the
// lanes, and saturate only if over 256 templates all give their utmost.
template <size_t kColumns>
HWY_INLINE void SumSlice(const int8_t* rows, std::span<const uint32_t> offsets, float scale,
                         float* scores) {
  constexpr hn::CappedTag<int16_t, kRowPadding> kShort;
  constexpr hn::Rebind<int8_t, decltype(kShort)> kBytes;
  constexpr size_t kLanes = MaxLanes(kShort);
  std::array<hn::Vec<decltype(kShort)>, kColumns / kLanes> sums = {};
  for (size_t key = 0; key < offsets.size(); key += kGroupSize) {
    const int8_t* row = rows + offsets[key];
#pragma GCC unroll 8
    for (size_t i = 0; i < sums.size(); ++i) {
      sums[i] = SaturatedAdd(sums[i], PromoteTo(kShort, LoadU(kBytes, row + i * kLanes)));
    }
  }
  alignas(64) std::array<int16_t, kColumns> totals;
#pragma GCC unroll 8
  for (size_t i = 0; i < sums.size(); ++i) Store(sums[i], kShort, &totals[i * kLanes]);
  constexpr hn::Rebind<int16_t, decltype(kSigned)> kHalves;
  for (size_t lane = 0; lane < kColumns; lane += Lanes(kSigned)) {
    const auto sum = PromoteTo(kSigned, Load(kHalves, &totals[lane]));
    StoreU(Mul(ConvertTo(kFloat, sum), Set(kFloat, scale)), kFloat, scores + lane);
  }
}

void SumWeightRows(Slots slots, const int8_t* rows, int stride, float scale,
                   std::span<const uint32_t> keys, int count, float* scores) {
  alignas(64) GroupCells offsets;
  FindSlots(slots, keys, count, offsets);
  for (size_t lane = 0; lane < static_cast<size_t>(count); lane += Lanes(kSigned)) {
    for (size_t key = lane; key < keys.size(); key += kGroupSize) {
      const Keys row = hn::ShiftRight<8>(OwnSlots(&offsets[key], &keys[key]));
      StoreU(Mul(row, Set(kUnsigned, stride)), kUnsigned, &offsets[key]);
    }
  }
  for (size_t key = 0; key < keys.size(); key += kGroupSize) {
    for (int item = 0; item < count; ++item) {
      hwy::Prefetch(rows + offsets[key + item]);
      if (stride > 2 * kRowPadding) hwy::Prefetch(rows + offsets[key + item] + stride - 1);
    }
  }
  const std::span<const uint32_t> used = std::span(offsets).first(keys.size());
  for (int item = 0; item < count; ++item, scores += stride) {
    const std::span<const uint32_t> own = used.subspan(std::min<size_t>(item, used.size()));
    int column = 0;
    for (; column + 2 * kRowPadding <= stride; column += 2 * kRowPadding)
      SumSlice<2UL * kRowPadding>(rows + column, own, scale, scores + column);
    if (column < stride) SumSlice<kRowPadding>(rows + column, own, scale, scores + column);
  }
}

int BestColumn(std::span<const float> scores, std::span<const float> biases) {
  auto best = Set(kFloat, -std::numeric_limits<float>::infinity());
  auto best_column = Zero(kFloat);
  auto column = Iota(kFloat, 0);
  for (size_t i = 0; i < scores.size(); i += Lanes(kFloat)) {
    const auto total = Add(LoadU(kFloat, &scores[i]), LoadU(kFloat, &biases[i]));
    best_column = IfThenElse(Gt(total, best), column, best_column);
    best = Max(best, total);
    column = Add(column, Set(kFloat, static_cast<float>(Lanes(kFloat))));
  }
  const auto winners = IfThenElse(Eq(best, MaxOfLanes(kFloat, best)), best_column, column);
  return static_cast<int>(GetLane(MinOfLanes(kFloat, winners)));
}

}  // namespace arcwise::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise {

HWY_EXPORT(HashFeatures);
HWY_EXPORT(SumPackedWeights);
HWY_EXPORT(SumWeightRows);
HWY_EXPORT(BestColumn);

void HashFeatures(const Templates& templates, const uint32_t* words, int half, const int32_t* group,
                  int count, uint32_t* keys) {
  HWY_DYNAMIC_DISPATCH(HashFeatures)(templates, words, half, group, count, keys);
}

void SumPackedWeights(Slots slots, int columns, std::span<const uint32_t> keys, int count,
                      int32_t* sums) {
  HWY_DYNAMIC_DISPATCH(SumPackedWeights)(slots, columns, keys, count, sums);
}

void SumWeightRows(Slots slots, const int8_t* rows, int stride, float scale,
                   std::span<const uint32_t> keys, int count, float* scores) {
  HWY_DYNAMIC_DISPATCH(SumWeightRows)(slots, rows, stride, scale, keys, count, scores);
}

int BestColumn(std::span<const float> scores, std::span<const float> biases) {
  return HWY_DYNAMIC_DISPATCH(BestColumn)(scores, biases);
}

}  // namespace arcwise
#endif
