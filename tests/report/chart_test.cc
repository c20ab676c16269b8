#include "report/chart.h"

#include <gmock/gmock.h>

namespace arcwise {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> TickLabels(Scale::Kind kind, const std::vector<double>& values) {
  std::vector<std::string> labels;
  for (const Scale::Tick& tick : Scale(kind, values, 0, 100).Ticks()) labels.push_back(tick.label);
  return labels;
}

TEST(Scale, TicksAreRound) {
  using enum Scale::Kind;
  EXPECT_THAT(TickLabels(kLinear, {55.5, 91.4}), ElementsAre("60", "70", "80", "90"));
  EXPECT_THAT(TickLabels(kLogarithmic, {9e4, 2e6}),
              ElementsAre("100k", "200k", "500k", "1M", "2M"));
  EXPECT_THAT(TickLabels(kWhole, {1, 3}), ElementsAre("1", "2", "3"));
  EXPECT_THAT(TickLabels(kWhole, {1}), ElementsAre("1"));
}

TEST(Scale, LogarithmicStepsAreEqualRatios) {
  const Scale scale(Scale::Kind::kLogarithmic, {10, 1000}, 0, 100);
  EXPECT_NEAR(scale(100), 50, 1e-9);
  EXPECT_NEAR(scale(10) + scale(1000), 100, 1e-9);
}

TEST(Chart, OnePointWithAnOddNameIsEnough) {
  const Chart chart = {"x", Scale::Kind::kLogarithmic, "y", {{"</text><b>&amp;", {{5, 0}}}}};
  for (const std::string& svg : {DrawScatter(chart), DrawCurves(chart)}) {
    EXPECT_THAT(svg, HasSubstr(">&lt;/text&gt;&lt;b&gt;&amp;amp;</text>"));
    EXPECT_THAT(svg, Not(HasSubstr("nan")));
  }
}

}  // namespace
}  // namespace arcwise
