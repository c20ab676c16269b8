#ifndef ARCWISE_EVAL_BOOTSTRAP_H_
#define ARCWISE_EVAL_BOOTSTRAP_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/trial.h"

namespace arcwise {

struct Interval {
  double low;
  double high;
};

// Scores all systems on the same resamples of the test sentences. A system with several trials has
// those resampled too, so that the luck of its seeds counts beside that of the sentences.
class Bootstrap {
 public:
  // All trials are of the same sentences. O(resamples * sentences * trials).
  Bootstrap(std::span<const std::span<const Trial>> systems, int resamples, uint64_t seed);

  // The middle 95% of a system's resampled scores.
  Interval IntervalOf(size_t system, Attachment measure) const;

  // The chance of a gap as large as that between two systems, either way, if they were equally
  // good.
  double PValue(size_t first, size_t second, Attachment measure) const;

 private:
  struct Distribution {
    double observed;
    std::vector<double> resampled;
  };

  const Distribution& Of(size_t system, Attachment measure) const {
    return distributions_[system][static_cast<size_t>(measure)];
  }

  std::vector<std::array<Distribution, 2>> distributions_;
};

}  // namespace arcwise

#endif  // ARCWISE_EVAL_BOOTSTRAP_H_
