#ifndef ARCWISE_EVAL_BOOTSTRAP_H_
#define ARCWISE_EVAL_BOOTSTRAP_H_

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>
#include "model/scorer.h"

namespace arcwise {

struct Interval {
  double low;
  double high;
};

// Scores all systems on the same resamples of the test examples. A system with several trials has
// those resampled too, so that the luck of its seeds counts beside that of the examples.
class Bootstrap {
 public:
  // All trials are of the same examples. O(resamples * examples * trials * counts).
  Bootstrap(std::span<const std::span<const Trial>> systems,
            std::span<const Measure* const> measures, int resamples, uint64_t seed);

  // These are absent if a system has no such score.

  // The middle 95% of a system's resampled scores.
  std::optional<Interval> IntervalOf(size_t system, const Measure* measure) const;

  // The chance of a gap as large as that between two systems, either way, if they were equally
  // good.
  std::optional<double> PValue(size_t first, size_t second, const Measure* measure) const;

 private:
  struct Distribution {
    double observed;
    std::vector<double> resampled = {};
  };

  std::vector<std::map<const Measure*, Distribution>> distributions_;
};

}  // namespace arcwise

#endif  // ARCWISE_EVAL_BOOTSTRAP_H_
