#ifndef ARCWISE_TESTS_NEURAL_NUMERIC_H_
#define ARCWISE_TESTS_NEURAL_NUMERIC_H_

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "base/random.h"
#include "nn/layers/parameters.h"

namespace arcwise::nn {

// Uniform between -limit and limit.
inline Matrix RandomMatrix(int rows, int columns, Random& random, float limit = 1) {
  Matrix matrix(rows, columns);
  for (float& value : matrix.values()) value = limit * (2 * random.Uniform() - 1);
  return matrix;
}

inline std::vector<float> Flatten(ConstFloats values) {
  std::vector<float> flat;
  for (int row = 0; row < values.rows; ++row) {
    flat.insert(flat.end(), values[row].begin(), values[row].end());
  }
  return flat;
}

// Holds a gradient to central differences of `loss`, at its largest entry and at about 20 more.
inline void ExpectGradient(std::span<float> values, std::span<const float> gradient,
                           const std::function<double()>& loss, float step = 4e-3F) {
  const auto largest = std::ranges::max_element(gradient, {}, [](float x) { return std::abs(x); });
  ASSERT_NE(*largest, 0);
  std::vector<size_t> places = {static_cast<size_t>(largest - gradient.begin())};
  for (size_t i = 0; i < values.size(); i += values.size() / 20 + 1) places.push_back(i);
  for (const size_t i : places) {
    const float value = values[i];
    values[i] = value + step;
    const double above = loss();
    values[i] = value - step;
    const double below = loss();
    values[i] = value;
    EXPECT_NEAR(gradient[i], (above - below) / (2 * step), 2e-3 + 0.02 * std::abs(*largest)) << i;
  }
}

// The same for every parameter, whose first gradient must be that of one call of `loss`.
inline void ExpectGradients(Parameters& parameters, const std::function<double()>& loss,
                            float step = 4e-3F) {
  std::vector<Matrix> gradients;
  for (auto& [name, parameter] : parameters.all()) {
    Matrix& gradient = gradients.emplace_back(parameter.values.rows(), parameter.values.columns());
    if (!parameter.gradients.empty()) gradient = parameter.gradients.front();
    for (SparseGradient& sparse : parameter.sparse_gradients) {
      for (const int row : sparse.touched())
        std::ranges::copy(sparse.Row(row), gradient[row].begin());
    }
  }
  auto gradient = gradients.begin();
  for (auto& [name, parameter] : parameters.all()) {
    SCOPED_TRACE(name);
    ExpectGradient(parameter.values.values(), gradient++->values(), loss, step);
  }
}

}  // namespace arcwise::nn

#endif  // ARCWISE_TESTS_NEURAL_NUMERIC_H_
