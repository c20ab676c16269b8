#ifndef ARCWISE_LINEAR_WEIGHT_CHANGES_H_
#define ARCWISE_LINEAR_WEIGHT_CHANGES_H_

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace arcwise {

struct WeightChange {
  uint64_t key;
  int column;
  float amount;
};

// Nets out the changes of one step. A right and a wrong analysis share most of their features, and
// those that cancel must neither enter the weight table nor count as corrected.
class WeightChanges {
 public:
  void Clear() { changes_.clear(); }
  void Add(const WeightChange& change) { changes_.push_back(change); }

  // One change for each weight whose changes do not cancel, in the order first seen.
  std::span<const WeightChange> Net() {
    // Open addressing in a table just large enough: clearing a general map would cost more than
    // the step itself.
    places_.assign(std::bit_ceil(2 * changes_.size() + 1), -1);
    const size_t mask = places_.size() - 1;
    int kept = 0;
    for (const WeightChange change : changes_) {
      size_t slot = ((change.key >> 8) + change.column) & mask;
      while (places_[slot] >= 0 && (changes_[places_[slot]].key != change.key ||
                                    changes_[places_[slot]].column != change.column)) {
        slot = (slot + 1) & mask;
      }
      if (places_[slot] >= 0) {
        changes_[places_[slot]].amount += change.amount;
      } else {
        places_[slot] = kept;
        changes_[kept++] = change;
      }
    }
    changes_.resize(kept);
    std::erase_if(changes_, [](const WeightChange& change) { return change.amount == 0; });
    return changes_;
  }

 private:
  std::vector<WeightChange> changes_;
  std::vector<int> places_;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_WEIGHT_CHANGES_H_
