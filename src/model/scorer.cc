#include "model/scorer.h"

namespace arcwise {

void Trial::Add(std::span<const int64_t> counts) {
  totals_.resize(counts.size());
  for (size_t i = 0; i < counts.size(); ++i) totals_[i] += counts[i];
  for (size_t i = 0; i < columns_.size(); ++i)
    columns_[i].push_back(static_cast<int16_t>(counts[i]));
}

}  // namespace arcwise
