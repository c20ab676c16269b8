#include "eval/bootstrap.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <ranges>
#include "base/random.h"
#include "eval/summary.h"

namespace arcwise {
namespace {

// A resample is how often each example was drawn, so that a total is one vectorised dot product.
int64_t TotalOf(const Trial::Column& column, const std::vector<int16_t>& draws) {
  const auto& [counts, examples] = column;
  if (examples.empty())
    return std::inner_product(counts.begin(), counts.end(), draws.begin(), uint32_t{0});
  int64_t total = 0;
  for (const auto [count, example] : std::views::zip(counts, examples))
    total += count * draws[example];
  return total;
}

}  // namespace

Bootstrap::Bootstrap(std::span<const std::span<const Trial>> systems,
                     std::span<const Measure* const> measures, int resamples, uint64_t seed)
    : distributions_(systems.size()) {
  for (auto [trials, distributions] : std::views::zip(systems, distributions_)) {
    for (const Measure* measure : measures) {
      if (const auto mean = Summarize(trials, *measure).mean)
        distributions[measure] = {*mean, std::vector<double>(resamples)};
    }
  }

  // Two streams, so that the examples drawn do not depend on which systems there are.
  Random example_draws(seed);
  Random trial_draws(Combine(seed, Hash("trials")));
  const int examples = systems.front().front().examples();
  std::vector<int16_t> draws;
  std::vector<int64_t> totals;
  for (int resample = 0; resample < resamples; ++resample) {
    draws.assign(examples, 0);
    for (int i = 0; i < examples; ++i) ++draws[example_draws.Below(examples)];
    for (auto [trials, distributions] : std::views::zip(systems, distributions_)) {
      const int count = static_cast<int>(trials.size());
      for (int i = 0; i < count; ++i) {
        const Trial& trial = trials[trial_draws.Below(count)];
        totals.assign_range(trial.totals());
        for (auto [total, column] : std::views::zip(totals, trial.columns()))
          total = TotalOf(column, draws);
        for (auto& [measure, distribution] : distributions)
          distribution.resampled[resample] += measure->score(totals).value_or(0) / count;
      }
    }
  }
}

std::optional<Interval> Bootstrap::IntervalOf(size_t system, const Measure* measure) const {
  if (!distributions_[system].contains(measure)) return std::nullopt;
  std::vector<double> scores = distributions_[system].at(measure).resampled;
  std::ranges::sort(scores);
  const size_t tail = scores.size() / 40;
  return Interval{scores[tail], scores[scores.size() - 1 - tail]};
}

// Resampled gaps centre on the observed one, so their distance from it is the gap of two equal
// systems. The observed gap counts as one more, which keeps the result above 0.
std::optional<double> Bootstrap::PValue(size_t first, size_t second, const Measure* measure) const {
  constexpr double kRounding = 1e-9;
  if (!distributions_[first].contains(measure) || !distributions_[second].contains(measure))
    return std::nullopt;
  const Distribution& a = distributions_[first].at(measure);
  const Distribution& b = distributions_[second].at(measure);
  const double gap = a.observed - b.observed;
  double as_large = 1;
  for (size_t i = 0; i < a.resampled.size(); ++i) {
    if (std::abs(a.resampled[i] - b.resampled[i] - gap) >= std::abs(gap) - kRounding) ++as_large;
  }
  return as_large / static_cast<double>(a.resampled.size() + 1);
}

}  // namespace arcwise
