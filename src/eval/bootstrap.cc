#include "eval/bootstrap.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/random.h"

namespace arcwise {
namespace {

// A resample is how often each sentence was drawn, so that a total is one vectorised dot product.
int64_t TotalOf(const std::vector<int16_t>& counts, const std::vector<int16_t>& draws) {
  return std::inner_product(counts.begin(), counts.end(), draws.begin(), uint32_t{0});
}

}  // namespace

Bootstrap::Bootstrap(std::span<const std::span<const Trial>> systems, int resamples,
                     uint64_t seed) {
  for (const std::span<const Trial> trials : systems) {
    distributions_.push_back({{{Summarize(trials, Attachment::kUas).mean.value_or(0), {}},
                               {Summarize(trials, Attachment::kLas).mean.value_or(0), {}}}});
  }
  const std::vector<int16_t>& lengths = systems.front().front().words;
  const int sentences = static_cast<int>(lengths.size());

  // Two streams, so that the sentences drawn do not depend on which systems there are.
  Random sentence_draws(seed);
  Random trial_draws(Combine(seed, Hash("trials")));
  std::vector<int16_t> draws;
  for (int resample = 0; resample < resamples; ++resample) {
    draws.assign(sentences, 0);
    for (int i = 0; i < sentences; ++i) ++draws[sentence_draws.Below(sentences)];
    const int64_t words = TotalOf(lengths, draws);
    for (size_t system = 0; system < systems.size(); ++system) {
      const int trials = static_cast<int>(systems[system].size());
      int64_t heads = 0;
      int64_t heads_and_labels = 0;
      for (int i = 0; i < trials; ++i) {
        const Trial& trial = systems[system][trial_draws.Below(trials)];
        heads += TotalOf(trial.heads, draws);
        heads_and_labels += TotalOf(trial.heads_and_labels, draws);
      }
      auto& [uas, las] = distributions_[system];
      uas.resampled.push_back(Percent(heads, words * trials));
      las.resampled.push_back(Percent(heads_and_labels, words * trials));
    }
  }
}

Interval Bootstrap::IntervalOf(size_t system, Attachment measure) const {
  std::vector<double> scores = Of(system, measure).resampled;
  std::ranges::sort(scores);
  const size_t tail = scores.size() / 40;
  return {scores[tail], scores[scores.size() - 1 - tail]};
}

// Resampled gaps centre on the observed one, so their distance from it is the gap of two equal
// systems. The observed gap counts as one more, which keeps the result above 0.
double Bootstrap::PValue(size_t first, size_t second, Attachment measure) const {
  constexpr double kRounding = 1e-9;
  const Distribution& a = Of(first, measure);
  const Distribution& b = Of(second, measure);
  const double gap = a.observed - b.observed;
  double as_large = 1;
  for (size_t i = 0; i < a.resampled.size(); ++i) {
    if (std::abs(a.resampled[i] - b.resampled[i] - gap) >= std::abs(gap) - kRounding) ++as_large;
  }
  return as_large / static_cast<double>(a.resampled.size() + 1);
}

}  // namespace arcwise
