#include <gmock/gmock.h>

#include <cmath>

#include "base/random.h"
#include "dependency/calibration.h"

namespace arcwise {
namespace {

TEST(Calibration, RecoversTheLawThatMadeTheExamples) {
  const Calibration law = {{20, 5}, {-1, 1.5, 1, 0.5}};
  Random random(1);
  std::vector<Calibration::Example> examples(20000);
  for (auto& [margin, is_right] : examples) {
    margin = {40 * random.Uniform(), 10 * random.Uniform()};
    is_right = random.Uniform() < law.Probability(margin);
  }
  const Calibration fitted = Calibration::Fit(examples);
  for (const Margin margin : {Margin{0, 0}, Margin{5, 1}, Margin{30, 2}, Margin{}}) {
    EXPECT_NEAR(fitted.Probability(margin), law.Probability(margin), 0.03);
  }
  EXPECT_NEAR(law.Probability({20, 5}), 1 / (1 + std::exp(-2.0)), 1e-9);
}

TEST(Calibration, StaysModestOnFewExamples) {
  const std::vector<Calibration::Example> examples(3, {{10, 10}, true});
  EXPECT_THAT(Calibration::Fit(examples).Probability({10, 10}),
              testing::AllOf(testing::Gt(0.6), testing::Lt(0.95)));
}

}  // namespace

}  // namespace arcwise
