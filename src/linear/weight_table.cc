#include "linear/weight_table.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace arcwise {

namespace {

template <typename Weight>
uint32_t Pack(uint32_t key, const Weight* weights, int columns) {
  const int bits = PackedWeightBits(columns);
  uint32_t slot = key & 0xff;
  for (int column = 0; column < columns; ++column) {
    slot |= static_cast<uint32_t>(weights[column]) << (32 - bits) >> (column * bits);
  }
  return slot;
}

}  // namespace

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
  std::fill_n(scores, keys.items() * stride(), 0.0F);
  if (keys_.empty()) return;
  for (int feature = 0; feature < keys.templates(); ++feature) {
    for (int item = 0; item < keys.items(); ++item) Prefetch(keys.Key(feature, item));
  }

  // Finding all the rows first lets the reads of their weights overlap too.
  std::array<int, Templates::kMostTemplates * kGroupSize> rows;
  int* row = rows.data();
  for (int item = 0; item < keys.items(); ++item) {
    for (int feature = 0; feature < keys.templates(); ++feature, ++row) {
      *row = slots_[Find(keys.Key(feature, item))].row;
      __builtin_prefetch(&weights_[static_cast<size_t>(std::max(*row, 0)) * columns()]);
    }
  }
  for (int item = 0; item < keys.items(); ++item, scores += stride()) {
    const std::span<const int> own =
        std::span(rows).subspan(item * keys.templates(), keys.templates());
    if (columns() == 1) {
      SumNarrow<1>(own, scores);
    } else if (columns() == 3) {
      SumNarrow<3>(own, scores);
    } else {
      SumWide(own, scores);
    }
  }
}

template <size_t kColumns>
void ExactTable::SumNarrow(std::span<const int> rows, float* scores) const {
  std::array<float, kColumns> sums{};
  for (const int row : rows) {
    // A few columns are quicker to multiply by zero than to branch around.
    const auto present = static_cast<float>(row != kEmpty);
    const float* weights = &weights_[std::max(row, 0) * kColumns];
    for (size_t column = 0; column < kColumns; ++column) sums[column] += present * weights[column];
  }
  std::copy(sums.begin(), sums.end(), scores);
}

void ExactTable::SumWide(std::span<const int> rows, float* scores) const {
  const size_t width = columns();
  for (const int row : rows) {
    if (row == kEmpty) continue;
    for (size_t column = 0; column < width; ++column)
      scores[column] += weights_[row * width + column];
  }
}

void ExactTable::Reserve(size_t rows) {
  if (2 * rows <= slots_.size()) return;
  slots_ = TableVector<Slot>();  // So that the old and the new are never held together.
  slots_.assign(std::bit_ceil(2 * rows), {});
  for (int row = 0; row < std::ssize(keys_); ++row) slots_[Find(keys_[row])] = {keys_[row], row};
  keys_.reserve(slots_.size() / 2);
  weights_.reserve(slots_.size() / 2 * columns());
}

int ExactTable::Insert(uint64_t key) {
  Reserve(keys_.size() + 1);
  Slot& slot = slots_[Find(key)];
  if (slot.row == kEmpty) {
    slot = {key, static_cast<int>(keys_.size())};
    keys_.push_back(key);
    weights_.resize(weights_.size() + columns());
  }
  return slot.row;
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
  if (columns() == 1) return FillPacked<1>(keys, weights);
  if (columns() == 2) return FillPacked<2>(keys, weights);
  if (columns() == 3) return FillPacked<3>(keys, weights);
  rows_.resize((keys.size() + 1) * stride());
  for (size_t i = 0; i < keys.size(); ++i) {
    SlotOf(keys[i]) = (i + 1) << 8 | (keys[i] & 0xff);
    std::copy_n(&weights[i * columns()], columns(), &rows_[(i + 1) * stride()]);
  }
}

// Much of the time until the first tree goes here.
template <int kColumns>
void CompactTable::FillPacked(std::span<const uint32_t> keys, std::span<const int8_t> weights) {
  const std::span<uint32_t> slots = slots_;
  const int bits = bits_;
  for (size_t i = 0; i < keys.size(); ++i)
    slots[SlotIndex(keys[i], bits)] = Pack(keys[i], &weights[i * kColumns], kColumns);
}

void CompactTable::Update(uint32_t key, std::span<const float> weights) {
  const auto limit = static_cast<float>(Limit(columns()));
  std::array<int, kMostPackedColumns> rounded{};
  for (int column = 0; column < columns(); ++column) {
    rounded[column] =
        static_cast<int>(std::lrint(std::clamp(weights[column] / scale_, -limit, limit)));
  }
  const uint32_t packed = Pack(key, rounded.data(), columns());
  uint32_t& slot = SlotOf(key);
  const bool is_own = ((slot ^ key) & 0xff) == 0;
  if (is_own || Heaviness(packed) > Heaviness(slot)) slot = packed;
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
