#include "learning/perceptron.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"

namespace arcwise {
namespace {

float Env(const char* name, float value) { return getenv(name) ? atof(getenv(name)) : value; }

std::shared_ptr<CompactTable> NewMirror(int columns, const Perceptron::Options& options,
                                        std::span<const Sentence> sentences, size_t old_features) {
  if (options.megabytes == 0 || columns > WeightTable::kMostPackedColumns) return nullptr;
  constexpr size_t kFeaturesPerWord = 4;
  size_t features = old_features;
  for (const Sentence& sentence : sentences) features += kFeaturesPerWord * sentence.length();
  const float heaviest = options.adaptive ? Env("HEAVY", 32) : 127;
  return std::make_shared<CompactTable>(
      columns, features, heaviest / static_cast<float>(CompactTable::Limit(columns)));
}

float Magnitude(std::span<const float> weights) {
  float largest = 0;
  for (const float weight : weights) largest = std::max(largest, std::abs(weight));
  return largest;
}

}  // namespace

Perceptron::Perceptron(std::string name, const Templates& templates, int columns,
                       const Options& options, std::span<const Sentence> sentences,
                       const Archive* start)
    : name_(std::move(name)),
      options_(options),
      all_templates_(templates),
      weights_(std::make_shared<ExactTable>(columns)),
      model_(templates, weights_) {
  model_.templates_.needs.exact = options.megabytes == 0;
  std::optional<StoredWeights> stored;
  if (start != nullptr && start->Has(Concat(name_, "/keys"))) {
    stored.emplace(*start, name_);
    start->Require(stored->columns <= columns, name_);
  }
  mirror_ = NewMirror(columns, options, sentences, stored ? stored->size() : 0);
  if (mirror_) model_.table_ = mirror_;
  if (stored) Resume(*stored);
}

void Perceptron::Resume(const StoredWeights& stored) {
  for (size_t i = 0; i < stored.size(); ++i) {
    const uint64_t key = stored.is_exact() ? stored.exact_keys[i] : stored.keys[i];
    const int row = RowOf(key);
    const std::span<float> weights = (*weights_)[row];
    for (int column = 0; column < stored.columns; ++column) {
      const size_t index = i * stored.columns + column;
      weights[column] = stored.is_exact()
                            ? stored.exact_weights[index]
                            : static_cast<float>(stored.weights[index]) * stored.scale;
    }
    // Counts are not saved. The ranking stands in for them: by Zipf's law they fall as 1 / rank.
    corrections_[row] = static_cast<float>(stored.size()) / static_cast<float>(i + 1);
    if (mirror_) mirror_->Update(key, weights);
  }
}

void Perceptron::Redraw(Random& random) {
  if (options_.dropout == 0) return;
  std::vector<Templates::Conjunction>& shown = model_.templates_.conjunctions;
  shown.clear();
  for (const Templates::Conjunction& conjunction : all_templates_.conjunctions) {
    if (!random.Chance(options_.dropout)) shown.push_back(conjunction);
  }
}

void Perceptron::Learn(const WordTable& words, const Items& items,
                       std::span<const Correction> corrections) {
  changes_.Clear();
  while (!corrections.empty()) {
    const int group = corrections[0].item / kGroupSize;
    const FeatureKeys keys(model_.templates(), words, items, group);
    for (; !corrections.empty() && corrections[0].item / kGroupSize == group;
         corrections = corrections.subspan(1)) {
      const auto [item, column, amount] = corrections[0];
      for (int i = 0; i < keys.templates(); ++i) {
        changes_.Add({keys.Key(i, item % kGroupSize), column, amount});
      }
    }
  }

  constexpr size_t kLookAhead = 8;
  const std::span<const WeightChange> changes = changes_.Net();
  for (size_t i = 0; i < changes.size(); ++i) {
    if (i + kLookAhead < changes.size()) weights_->Prefetch(changes[i + kLookAhead].key);
    Apply(changes[i]);
  }
  ++time_;
}

int Perceptron::RowOf(uint64_t key) {
  const int row = weights_->Insert(key);
  if (row == std::ssize(corrections_)) {
    corrections_.push_back(0);
    timed_sums_.resize(weights_->weights().size());
  }
  return row;
}

void Perceptron::Apply(const WeightChange& change) {
  static const float kPatience = Env("ADA", 20);
  const int row = RowOf(change.key);
  corrections_[row] += change.amount * change.amount;
  const float rate = options_.adaptive ? std::sqrt(kPatience / (kPatience + corrections_[row])) : 1;
  const float step = rate * change.amount;
  const std::span<float> weights = (*weights_)[row];
  weights[change.column] += step;
  timed_sums_[row * weights.size() + change.column] += step * static_cast<float>(time_);
  if (mirror_) mirror_->Update(change.key, weights);
}

std::vector<float> Perceptron::FinalWeights() const {
  std::vector<float> weights(weights_->weights().begin(), weights_->weights().end());
  if (!options_.average) return weights;
  for (size_t i = 0; i < weights.size(); ++i)
    weights[i] -= timed_sums_[i] / static_cast<float>(time_);
  return weights;
}

void Perceptron::Save(ArchiveWriter& writer) const {
  writer.PutInt(Concat(name_, "/columns"), weights_->columns());
  if (options_.megabytes > 0) {
    SaveCompact(FinalWeights(), writer);
    return;
  }
  writer.PutFloat(Concat(name_, "/scale"), 0);
  writer.PutArray(Concat(name_, "/keys"), weights_->keys());
  writer.PutArray(Concat(name_, "/weights"), FinalWeights());
}

// Keeps the features that matter most: those with heavy weights that were often in play.
void Perceptron::SaveCompact(std::span<const float> weights, ArchiveWriter& writer) const {
  const size_t columns = weights_->columns();
  std::vector<std::pair<float, size_t>> ranked;
  float heaviest = 1;
  const float power = Env("POWER", 0.5);
  for (size_t row = 0; row < corrections_.size(); ++row) {
    const float magnitude = Magnitude(weights.subspan(row * columns, columns));
    heaviest = std::max(heaviest, magnitude);
    ranked.emplace_back(-magnitude * std::pow(corrections_[row], power), row);
  }
  const auto room = static_cast<size_t>(options_.megabytes * 1e6F) / (sizeof(uint32_t) + columns);
  if (room < ranked.size()) {
    std::nth_element(ranked.begin(), ranked.begin() + static_cast<ptrdiff_t>(room), ranked.end());
    ranked.resize(room);
  }
  std::sort(ranked.begin(), ranked.end());

  const float scale = heaviest / 127;
  std::vector<uint32_t> keys;
  std::vector<int8_t> bytes;
  for (const auto& [importance, row] : ranked) {
    keys.push_back(weights_->keys()[row]);
    for (const float weight : weights.subspan(row * columns, columns)) {
      bytes.push_back(static_cast<int8_t>(std::lrint(weight / scale)));
    }
  }
  writer.PutFloat(Concat(name_, "/scale"), scale);
  writer.PutArray(Concat(name_, "/keys"), keys);
  writer.PutArray(Concat(name_, "/weights"), bytes);
}

}  // namespace arcwise
