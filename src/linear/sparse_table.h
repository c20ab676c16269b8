#ifndef ARCWISE_LINEAR_SPARSE_TABLE_H_
#define ARCWISE_LINEAR_SPARSE_TABLE_H_

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "linear/weight_table.h"

namespace arcwise {

// Only the weights that training has touched. Most features are rare and meet few classes, so this
// stays small and quick however many classes there are.
class SparseTable final : public WeightTable {
 public:
  struct Cell {
    int column;
    float weight = 0;
    float timed_sum = 0;  // See Perceptron.
  };

  // `index` numbers the rows.
  SparseTable(int columns, std::shared_ptr<const ExactTable> index)
      : WeightTable(columns), index_(std::move(index)) {}

  void AddRow() { rows_.emplace_back(); }
  std::span<const Cell> operator[](int row) const { return rows_[row]; }

  // Adds the cell if it is new.
  Cell& At(int row, int column) {
    const auto place = std::ranges::lower_bound(rows_[row], column, {}, &Cell::column);
    return place != rows_[row].end() && place->column == column
               ? *place
               : *rows_[row].insert(place, {column});
  }

  void Sum(const FeatureKeys& keys, float* scores) const override {
    std::fill_n(scores, keys.items() * stride(), 0.0F);
    for (int feature = 0; feature < keys.templates(); ++feature) {
      for (int item = 0; item < keys.items(); ++item) index_->Prefetch(keys.Key(feature, item));
    }
    // Finding the rows of all items first lets the reads of their cells overlap.
    std::array<int, kGroupSize> found;
    for (int feature = 0; feature < keys.templates(); ++feature) {
      for (int item = 0; item < keys.items(); ++item) {
        found[item] = index_->RowOf(keys.Key(feature, item));
        if (found[item] >= 0) __builtin_prefetch(rows_[found[item]].data());
      }
      for (int item = 0; item < keys.items(); ++item) {
        if (found[item] < 0) continue;
        for (const Cell& cell : rows_[found[item]])
          scores[item * stride() + cell.column] += cell.weight;
      }
    }
  }

 private:
  std::shared_ptr<const ExactTable> index_;
  std::vector<absl::InlinedVector<Cell, 2>> rows_;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_SPARSE_TABLE_H_
