#ifndef ARCWISE_TEXT_TAGGING_PART_SUMS_H_
#define ARCWISE_TEXT_TAGGING_PART_SUMS_H_

#include <map>
#include <span>
#include <utility>
#include <vector>

namespace arcwise {

// Sums the scores of many lists of parts at once. Lists that start alike share the additions, so
// that the hundreds of tags of a noun cost little more than one each.
class PartSums {
 public:
  // Returns the place of the list's sum.
  int Add(std::span<const int> columns) {
    int place = 0;
    for (const int column : columns) {
      const auto [entry, is_new] = places_.try_emplace({place, column}, steps_.size() + 1);
      if (is_new) steps_.emplace_back(place, column);
      place = entry->second;
    }
    return place;
  }

  void Compute(std::span<const float> scores, std::vector<float>& sums) const {
    if (sums.size() <= steps_.size()) sums.resize(steps_.size() + 1);
    sums[0] = 0;
    float* next = sums.data() + 1;
    for (const auto& [shorter, column] : steps_) *next++ = sums[shorter] + scores[column];
  }

 private:
  using Step = std::pair<int, int>;  // The place of a shorter list, and one more column.

  std::vector<Step> steps_;
  std::map<Step, int> places_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_PART_SUMS_H_
