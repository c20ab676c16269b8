#include "eval/summary.h"

#include <cmath>

namespace arcwise {

Summary Summarize(std::span<const Trial> trials, const Measure& measure) {
  const auto count = static_cast<double>(trials.size());
  double sum = 0;
  for (const Trial& trial : trials) {
    const std::optional<double> value = measure.score(trial.totals());
    if (!value) return {};
    sum += *value;
  }
  const double mean = sum / count;
  if (trials.size() == 1) return {mean, std::nullopt};
  double squares = 0;
  for (const Trial& trial : trials) squares += std::pow(*measure.score(trial.totals()) - mean, 2);
  return {mean, std::sqrt(squares / (count - 1))};
}

}  // namespace arcwise
