#include "model/scorer.h"

namespace arcwise {

void Trial::Add(std::span<const int64_t> counts) {
  totals_.resize(counts.size());
  for (size_t i = 0; i < counts.size(); ++i) totals_[i] += counts[i];
  if (columns_.empty()) return;
  constexpr size_t kMostDenseColumns = 32;
  const bool is_sparse = columns_.size() > kMostDenseColumns;
  for (size_t i = 0; i < columns_.size(); ++i) {
    if (is_sparse && counts[i] == 0) continue;
    columns_[i].counts.push_back(static_cast<int16_t>(counts[i]));
    if (is_sparse) columns_[i].examples.push_back(examples_);
  }
  ++examples_;
}

}  // namespace arcwise
