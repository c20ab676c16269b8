#include "nn/layers/loss.h"

#include <algorithm>
#include <cmath>

#include <boost/container/small_vector.hpp>

namespace arcwise::nn {
namespace {

// Turns scores into probabilities, and returns the logarithm of the sum that it divided by.
float Softmax(std::span<float> scores) {
  // Smaller probabilities teach nothing, and their products would be slow subnormal numbers.
  constexpr float kLowestExponent = -20;
  const float highest = std::ranges::max(scores);
  float sum = 0;
  for (float& score : scores) {
    score = score - highest < kLowestExponent ? 0 : std::exp(score - highest);
    sum += score;
  }
  for (float& score : scores) score /= sum;
  return highest + std::log(sum);
}

}  // namespace

float SoftmaxLoss(std::span<float> scores, std::span<const int> right) {
  boost::container::small_vector<float, 8> target;
  for (const int choice : right) target.push_back(scores[choice]);
  const float loss = Softmax(scores) - Softmax({target.data(), target.size()});
  for (size_t i = 0; i < right.size(); ++i) scores[right[i]] -= target[i];
  return loss;
}

void DrawTwinsTogether(Floats gradients, float strength) {
  const int half = strength > 0 ? gradients.rows / 2 : 0;
  for (int row = 0; row < half; ++row) {
    const std::span<float> first = gradients[row];
    const std::span<float> second = gradients[half + row];
    for (size_t i = 0; i < first.size(); ++i) {
      const float pull = strength * (first[i] - second[i]);
      first[i] += pull;
      second[i] -= pull;
    }
  }
}

}  // namespace arcwise::nn
