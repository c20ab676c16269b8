#include "learning/weight_table.h"

#include <algorithm>
#include <cmath>

namespace arcwise {

FeatureKeys::FeatureKeys(const Templates& templates, const WordTable& words, const Items& items,
                         int group)
    : items_(std::min(kGroupSize, items.size() - group * kGroupSize)),
      templates_(static_cast<int>(templates.conjunctions.size())),
      exact_(templates.needs.exact) {
  for (int half = 0; half < (exact_ ? 2 : 1); ++half) {
    HashFeatures(templates, words.cells(half), half, items.group(group), items_,
                 halves_[half].data());
  }
}

void ExactTable::Sum(const FeatureKeys& keys, float* scores) const {
  const int width = columns();
  const int step = stride();
  std::fill_n(scores, keys.items() * step, 0.0F);
  for (int feature = 0; feature < keys.templates(); ++feature) {
    for (int item = 0; item < keys.items(); ++item) Prefetch(keys.Key(feature, item));
  }
  for (int feature = 0; feature < keys.templates(); ++feature) {
    for (int item = 0; item < keys.items(); ++item) {
      const auto row = rows_.find(keys.Key(feature, item));
      if (row == rows_.end()) continue;
      const float* weights = &weights_[static_cast<size_t>(row->second) * width];
      for (int column = 0; column < width; ++column)
        scores[item * step + column] += weights[column];
    }
  }
}

int ExactTable::Insert(uint64_t key) {
  const auto [row, is_new] = rows_.try_emplace(key, keys_.size());
  if (is_new) {
    keys_.push_back(key);
    weights_.resize(weights_.size() + columns());
  }
  return row->second;
}

CompactTable::CompactTable(int columns, int bits, float scale)
    : WeightTable(columns), bits_(bits), scale_(scale), slots_(size_t{1} << bits) {}

void CompactTable::Sum(const FeatureKeys& keys, float* scores) const {
  const Slots slots = {slots_.data(), bits_};
  const int width = columns();
  if (width > kMostPackedColumns) {
    SumWeightRows(slots, rows_.data(), stride(), scale_, keys.low_halves(), keys.items(), scores);
    return;
  }
  std::array<int32_t, size_t{kMostPackedColumns} * kGroupSize> sums;
  SumPackedWeights(slots, width, keys.low_halves(), keys.items(), sums.data());
  for (int column = 0; column < width; ++column) {
    for (int item = 0; item < keys.items(); ++item) {
      scores[item * width + column] = static_cast<float>(sums[column * kGroupSize + item]) * scale_;
    }
  }
}

void CompactTable::Fill(std::span<const uint32_t> keys, std::span<const int8_t> weights) {
  const bool is_packed = columns() <= kMostPackedColumns;
  if (!is_packed) rows_.resize((keys.size() + 1) * stride());
  for (size_t i = 0; i < keys.size(); ++i) {
    const std::span<const int8_t> row = weights.subspan(i * columns(), columns());
    if (is_packed) {
      SlotOf(keys[i]) = Pack(keys[i], row);
    } else {
      SlotOf(keys[i]) = (i + 1) << 8 | (keys[i] & 0xff);
      std::copy(row.begin(), row.end(), &rows_[(i + 1) * stride()]);
    }
  }
}

void CompactTable::Update(uint32_t key, std::span<const float> weights) {
  const auto limit = static_cast<float>(Limit(columns()));
  std::array<int, kMostPackedColumns> rounded{};
  for (int column = 0; column < columns(); ++column) {
    rounded[column] =
        static_cast<int>(std::lrint(std::clamp(weights[column] / scale_, -limit, limit)));
  }
  const uint32_t packed = Pack(key, rounded);
  uint32_t& slot = SlotOf(key);
  const bool is_own = ((slot ^ key) & 0xff) == 0;
  if (is_own || Heaviness(packed) > Heaviness(slot)) slot = packed;
}

template <typename Weights>
uint32_t CompactTable::Pack(uint32_t key, const Weights& weights) const {
  const int bits = PackedWeightBits(columns());
  uint32_t slot = key & 0xff;
  for (int column = 0; column < columns(); ++column) {
    slot |= static_cast<uint32_t>(weights[column]) << (32 - bits) >> (column * bits);
  }
  return slot;
}

int CompactTable::Heaviness(uint32_t slot) const {
  const int bits = PackedWeightBits(columns());
  int sum = 0;
  for (int column = 0; column < columns(); ++column) {
    sum += std::abs(static_cast<int32_t>(slot << (column * bits)) >> (32 - bits));
  }
  return sum;
}

}  // namespace arcwise
