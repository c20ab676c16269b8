#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"
#include "eval/bootstrap.h"
#include "eval/summary.h"

namespace arcwise {
namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const Measure kAccuracy = {
    "", "", "", [](std::span<const int64_t> totals) { return Percent(totals[1], totals[0]); }};

// Sentences of one word, so that the score is a binomial share with a known distribution.
Trial TrialWith(int sentences, const std::function<bool(int)>& is_right) {
  Trial trial(2);
  for (int i = 0; i < sentences; ++i) trial.Add(std::array<int64_t, 2>{1, is_right(i) ? 1 : 0});
  return trial;
}

Bootstrap BootstrapOf(const std::vector<std::vector<Trial>>& systems, int resamples, int seed = 1) {
  const std::vector<std::span<const Trial>> spans(systems.begin(), systems.end());
  return {spans, std::array{&kAccuracy}, resamples, static_cast<uint64_t>(seed)};
}

TEST(Bootstrap, IntervalIsThatOfABinomialShare) {
  const Trial trial = TrialWith(1600, [](int i) { return i % 5 != 0; });
  const Interval interval = *BootstrapOf({{trial}}, 4000).IntervalOf(0, &kAccuracy);
  // 1.96 * sqrt(0.8 * 0.2 / 1600)
  EXPECT_NEAR(interval.low, 80 - 1.96, 0.15);
  EXPECT_NEAR(interval.high, 80 + 1.96, 0.15);
}

TEST(Bootstrap, PValueIsNearThatOfMcNemarsTest) {
  // Each alone is right on 220 and 180 sentences: z = 39.5 / sqrt(400), with continuity corrected.
  const Trial first = TrialWith(2000, [](int i) { return i >= 180; });
  const Trial second = TrialWith(2000, [](int i) { return i < 180 || i >= 400; });
  const Bootstrap bootstrap = BootstrapOf({{first}, {second}, {first}}, 10000);
  EXPECT_NEAR(*bootstrap.PValue(0, 1, &kAccuracy), std::erfc(39.5 / 20 / std::sqrt(2)), 0.007);
  EXPECT_EQ(bootstrap.PValue(0, 1, &kAccuracy), bootstrap.PValue(1, 0, &kAccuracy));
  EXPECT_EQ(bootstrap.PValue(0, 2, &kAccuracy), 1);
}

TEST(Bootstrap, EqualSystemsSeldomDiffer) {
  Random random(1);
  const auto lucky = [&](int /*place*/) { return random.Chance(0.8F); };
  int alarms = 0;
  for (int i = 0; i < 400; ++i) {
    const Bootstrap bootstrap =
        BootstrapOf({{TrialWith(150, lucky)}, {TrialWith(150, lucky)}}, 300, i);
    if (bootstrap.PValue(0, 1, &kAccuracy) < 0.05) ++alarms;
  }
  EXPECT_NEAR(alarms, 20, 13);
}

TEST(Bootstrap, SeedsThatDisagreeWidenTheInterval) {
  const std::vector<Trial> trials = {TrialWith(2000, [](int i) { return i % 10 < 7; }),
                                     TrialWith(2000, [](int i) { return i % 10 < 9; })};
  const Interval interval = *BootstrapOf({trials}, 1000).IntervalOf(0, &kAccuracy);
  EXPECT_LT(interval.low, 70);
  EXPECT_GT(interval.high, 90);
  EXPECT_DOUBLE_EQ(*Summarize(trials, kAccuracy).mean, 80);
  EXPECT_DOUBLE_EQ(*Summarize(trials, kAccuracy).deviation, std::sqrt(200));
}

}  // namespace
}  // namespace arcwise
