#ifndef ARCWISE_LINEAR_WEIGHT_TABLE_H_
#define ARCWISE_LINEAR_WEIGHT_TABLE_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/table_vector.h"
#include "linear/kernels.h"

namespace arcwise {

// The features of one group of items.
class FeatureKeys {
 public:
  // Keys have 64 bits if the templates need exact words, and otherwise 32.
  FeatureKeys(const Templates& templates, const WordTable& words, const Items& items, int group);

  int items() const { return items_; }
  int templates() const { return templates_; }

  uint64_t Key(int feature, int item) const {
    const int index = feature * kGroupSize + item;
    return halves_[0][index] | (exact_ ? uint64_t{halves_[1][index]} << 32 : 0);
  }
  std::span<const uint32_t> low_halves() const {
    return {halves_[0].data(), static_cast<size_t>(templates_) * kGroupSize};
  }

 private:
  int items_;
  int templates_;
  bool exact_;
  alignas(64) std::array<std::array<uint32_t, Templates::kMostTemplates * kGroupSize>, 2> halves_;
};

// A row of weights for each feature, with a column for each class.
class WeightTable {
 public:
  static constexpr int kMostPackedColumns = 3;

  explicit WeightTable(int columns) : columns_(columns) {}
  virtual ~WeightTable() = default;

  int columns() const { return columns_; }

  // The columns, with any padding.
  static int Stride(int columns) {
    if (columns <= kMostPackedColumns) return columns;
    return (columns + kRowPadding - 1) / kRowPadding * kRowPadding;
  }
  int stride() const { return Stride(columns_); }

  // Sets scores[item * stride() + column] to the sum over the item's features.
  virtual void Sum(const FeatureKeys& keys, float* scores) const = 0;

 private:
  int columns_;
};

// Every weight as it is, behind an open-addressed hash table.
class ExactTable final : public WeightTable {
 public:
  using WeightTable::WeightTable;

  void Sum(const FeatureKeys& keys, float* scores) const override;

  // The row of a key, which is added with zero weights if it is new. Rows count up from 0.
  int Insert(uint64_t key);
  void Reserve(size_t rows);
  // Negative for a key that is absent.
  int RowOf(uint64_t key) const { return slots_[Find(key)].row; }
  void Prefetch(uint64_t key) const { __builtin_prefetch(&slots_[Home(key)]); }

  std::span<float> operator[](int row) {
    return {&weights_[static_cast<size_t>(row) * columns()], static_cast<size_t>(columns())};
  }
  const std::vector<uint64_t>& keys() const { return keys_; }
  std::span<const float> weights() const { return weights_; }

 private:
  static constexpr int kEmpty = -1;

  struct Slot {
    uint64_t key = 0;
    int row = kEmpty;
  };

  // Keys are hashes already, so linear probing needs no more than their bits.
  size_t Home(uint64_t key) const { return (key ^ key >> 16) & (slots_.size() - 1); }

  // The slot that has the key, or the empty one that would.
  size_t Find(uint64_t key) const {
    size_t slot = Home(key);
    // Whether a key is there is hard to predict, but the end of the search is not: so one branch.
    while ((static_cast<int>(slots_[slot].key != key) &
            static_cast<int>(slots_[slot].row != kEmpty)) != 0) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }

  template <size_t kColumns>
  void SumNarrow(std::span<const int> rows, float* scores) const;
  void SumWide(std::span<const int> rows, float* scores) const;

  TableVector<Slot> slots_ = TableVector<Slot>(64);
  std::vector<uint64_t> keys_;
  TableVector<float> weights_;
};

// Small integer weights, each worth `scale`, found with one probe and no branch. Up to three
// columns are packed in the slot itself; more lie in a row of bytes. The price is that two
// features cannot share a slot, and that an absent feature takes the weights of the one in its slot
// once in 256 times.
class CompactTable final : public WeightTable {
 public:
  static constexpr int kFewestBits = 10;
  static constexpr int kMostBits = 24;

  // Has 2^bits slots.
  CompactTable(int columns, int bits, float scale);

  static uint32_t SlotIndex(uint32_t key, int bits) { return key >> (32 - bits); }

  // The largest magnitude of a weight.
  static int Limit(int columns) {
    return (1 << ((columns <= kMostPackedColumns ? PackedWeightBits(columns) : 8) - 1)) - 1;
  }

  void Sum(const FeatureKeys& keys, float* scores) const override;

  // Stores features, each with a weight for each column.
  void Fill(std::span<const uint32_t> keys, std::span<const int8_t> weights);

  // Stores the new weights of a feature unless a heavier one has its slot. For packed columns.
  void Update(uint32_t key, std::span<const float> weights);

  // For checkpoints.
  std::span<uint32_t> slots() { return slots_; }

 private:
  uint32_t& SlotOf(uint32_t key) { return slots_[SlotIndex(key, bits_)]; }
  template <int kColumns>
  void FillPacked(std::span<const uint32_t> keys, std::span<const int8_t> weights);
  int Heaviness(uint32_t slot) const;

  int bits_;
  float scale_;
  TableVector<uint32_t> slots_;
  TableVector<int8_t> rows_;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_WEIGHT_TABLE_H_
