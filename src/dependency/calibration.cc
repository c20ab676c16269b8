#include "dependency/calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace arcwise {
namespace {

constexpr size_t kTerms = std::tuple_size_v<decltype(Calibration::weights)>;
using Terms = std::array<double, kTerms>;

Terms InputsOf(Margin margin, Margin scale) {
  const double head = std::clamp(margin.head / scale.head, -1.0F, 2.0F);
  const double label = std::clamp(margin.label / scale.label, -1.0F, 2.0F);
  return {1, head, label, head * label};
}

float MedianSize(std::span<const Calibration::Example> examples, float Margin::* member) {
  constexpr float kSmallest = 1e-3F;
  std::vector<float> sizes;
  sizes.reserve(examples.size());
  for (const auto& example : examples) {
    const float size = std::abs(example.margin.*member);
    if (size < Margin::kUnrivalled / 2) sizes.push_back(size);
  }
  if (sizes.empty()) return 1;
  const auto middle = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, middle);
  return std::max(*middle, kSmallest);
}

// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
Terms Solve(std::array<Terms, kTerms> matrix, Terms right) {
  for (size_t pivot = 0; pivot < kTerms; ++pivot) {
    for (size_t row = 0; row < kTerms; ++row) {
      const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
      for (size_t i = 0; i < kTerms; ++i) matrix[row][i] -= factor * matrix[pivot][i];
      right[row] -= factor * right[pivot];
    }
  }
  for (size_t i = 0; i < kTerms; ++i) right[i] /= matrix[i][i];
  return right;
}

}  // namespace

// Newton's method. The penalty on the weights keeps them modest where examples are few.
Calibration Calibration::Fit(std::span<const Example> examples) {
  constexpr int kSteps = 12;
  constexpr double kPenalty = 0.3;
  Calibration fitted = {{MedianSize(examples, &Margin::head), MedianSize(examples, &Margin::label)},
                        {}};
  for (int step = 0; step < kSteps; ++step) {
    Terms slope = {};
    std::array<Terms, kTerms> curvature = {};
    for (size_t i = 0; i < kTerms; ++i) {
      slope[i] = -kPenalty * fitted.weights[i];
      curvature[i][i] = kPenalty;
    }
    for (const auto& [margin, is_right] : examples) {
      const Terms x = InputsOf(margin, fitted.scale);
      const double p = fitted.Probability(margin);
      for (size_t i = 0; i < kTerms; ++i) {
        slope[i] += ((is_right ? 1 : 0) - p) * x[i];
        for (size_t j = 0; j < kTerms; ++j) curvature[i][j] += p * (1 - p) * x[i] * x[j];
      }
    }
    const Terms change = Solve(curvature, slope);
    for (size_t i = 0; i < kTerms; ++i) fitted.weights[i] += static_cast<float>(change[i]);
  }
  return fitted;
}

bool Calibration::IsIn(const Archive& archive) { return archive.Has(kKey); }

Calibration Calibration::Load(const Archive& archive) {
  const std::span<const float> values = archive.Array<float>(kKey, 2 + kTerms);
  archive.Require(values[0] > 0 && values[1] > 0, kKey);
  return {{values[0], values[1]}, {values[2], values[3], values[4], values[5]}};
}

void Calibration::Save(ArchiveWriter& writer) const {
  writer.PutArray(
      kKey, std::array{scale.head, scale.label, weights[0], weights[1], weights[2], weights[3]});
}

double Calibration::Probability(Margin margin) const {
  const Terms x = InputsOf(margin, scale);
  const double odds = std::inner_product(x.begin(), x.end(), weights.begin(), 0.0);
  return std::isnan(odds) ? 0 : 1 / (1 + std::exp(-odds));
}

}  // namespace arcwise
