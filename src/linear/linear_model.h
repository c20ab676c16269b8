#ifndef ARCWISE_LINEAR_LINEAR_MODEL_H_
#define ARCWISE_LINEAR_LINEAR_MODEL_H_

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "linear/items.h"
#include "linear/templates.h"
#include "linear/weight_table.h"
#include "model/archive.h"

namespace arcwise {

// A score for each class of each item.
struct ClassScores {
  std::vector<float> values;
  size_t stride = 0;

  std::span<float> operator[](int item) { return {&values[item * stride], stride}; }

  // Where there is one class: the first of the best among `count` items.
  int BestItem(int count) const {
    return static_cast<int>(std::max_element(values.data(), values.data() + count) - values.data());
  }
};

// The weights of a linear model as an archive holds them: exact floats under 64-bit keys, or bytes
// that are each worth `scale` under 32-bit keys, the most important feature first, each with a slot
// of its own among 2^bits.
struct StoredWeights {
  StoredWeights(const Archive& archive, std::string_view name);

  bool is_exact() const { return scale == 0; }
  size_t size() const { return is_exact() ? exact_keys.size() : keys.size(); }
  uint64_t Key(size_t feature) const { return is_exact() ? exact_keys[feature] : keys[feature]; }
  float Weight(size_t feature, int column) const {
    const size_t index = feature * columns + column;
    return is_exact() ? exact_weights[index] : static_cast<float>(weights[index]) * scale;
  }

  int columns;
  float scale;
  std::span<const uint64_t> exact_keys;
  std::span<const float> exact_weights;
  int bits = 0;
  std::span<const uint32_t> keys;
  std::span<const int8_t> weights;
};

// Scores items by summing the weights of their features. Threads may share one.
class LinearModel {
 public:
  LinearModel(Templates templates, std::shared_ptr<const WeightTable> table)
      : templates_(std::move(templates)), table_(std::move(table)) {}

  // Loads what Perceptron::Save() wrote under `name`.
  LinearModel(Templates templates, int columns, const Archive& archive, std::string_view name);

  void Score(const WordTable& words, const Items& items, ClassScores& scores) const;

  // A model for each template alone. Their scores add up to this one's.
  std::vector<LinearModel> Split() const;

  const Templates& templates() const { return templates_; }
  WordNeeds needs() const { return templates_.needs; }

  // The number of features that were loaded.
  size_t features() const { return features_; }

 private:
  friend class Perceptron;

  Templates templates_;
  std::shared_ptr<const WeightTable> table_;
  size_t features_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_LINEAR_MODEL_H_
