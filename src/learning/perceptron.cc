#include "learning/perceptron.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "base/strings.h"

namespace arcwise {
namespace {

// The bits of the smallest table with at least so many slots.
int BitsFor(size_t slots) {
  return std::clamp<int>(std::bit_width(slots - 1), CompactTable::kFewestBits,
                         CompactTable::kMostBits);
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
      model_(templates, weights_),
      epochs_before_pruning_(std::max(2, options.epochs / 3)) {
  model_.templates_.needs.exact = options.megabytes == 0;
  std::optional<StoredWeights> stored;
  if (start != nullptr && start->Has(Concat(name_, "/keys"))) {
    stored.emplace(*start, name_);
    start->Require(stored->columns <= columns, name_);
  }
  constexpr size_t kSlotsPerWord = 16;
  size_t slots = stored ? 4 * stored->size() : 0;
  for (const Sentence& sentence : sentences) slots += kSlotsPerWord * sentence.length();
  NewMirror(BitsFor(slots + (1 << 16)));
  if (stored) Resume(*stored);
}

void Perceptron::NewMirror(int bits) {
  const int columns = weights_->columns();
  if (options_.megabytes == 0 || columns > WeightTable::kMostPackedColumns) return;
  // Training sees heavier weights clipped. Adaptive steps keep weights small, and need finer ones.
  const float heaviest = options_.adaptive ? 32 : 127;
  const float scale = heaviest / static_cast<float>(CompactTable::Limit(columns));
  model_.table_ = mirror_ = std::make_shared<CompactTable>(columns, bits, scale);
}

void Perceptron::EndEpoch() {
  if (options_.megabytes > 0 && --epochs_before_pruning_ == 0) Prune();
}

// The chosen features start afresh from their mean weights.
void Perceptron::Prune() {
  const std::vector<float> weights = FinalWeights();
  const Selection selection = Select(weights);
  const ExactTable old = std::exchange(*weights_, ExactTable(weights_->columns()));
  const std::vector<float> old_corrections = std::exchange(corrections_, {});
  timed_sums_.clear();
  time_ = 1;
  NewMirror(selection.bits);
  for (const int old_row : selection.rows) {
    const uint64_t key = old.keys()[old_row];
    const int row = RowOf(key);
    const std::span<float> kept = (*weights_)[row];
    std::copy_n(&weights[old_row * kept.size()], kept.size(), kept.begin());
    corrections_[row] = old_corrections[old_row];
    if (mirror_) mirror_->Update(key, kept);
  }
}

void Perceptron::Resume(const StoredWeights& stored) {
  for (size_t i = 0; i < stored.size(); ++i) {
    const uint64_t key = stored.Key(i);
    const int row = RowOf(key);
    const std::span<float> weights = (*weights_)[row];
    for (int column = 0; column < stored.columns; ++column)
      weights[column] = stored.Weight(i, column);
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
  constexpr float kPatience = 20;  // Corrections before the steps shrink much.
  if (epochs_before_pruning_ <= 0 && !weights_->Has(change.key)) return;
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

// The features that matter most have heavy weights and were often in play. Each needs a slot of its
// own, and a row of bytes too if its weights do not fit in the slot.
Perceptron::Selection Perceptron::Select(std::span<const float> weights) const {
  const int columns = weights_->columns();
  std::vector<std::pair<float, int>> ranked;
  for (int row = 0; row < std::ssize(corrections_); ++row) {
    const float magnitude = Magnitude(weights.subspan(static_cast<size_t>(row) * columns, columns));
    ranked.emplace_back(-magnitude * std::sqrt(std::sqrt(corrections_[row])), row);
  }
  std::sort(ranked.begin(), ranked.end());

  const auto bytes = static_cast<size_t>(options_.megabytes * (1 << 20));
  const bool is_packed = columns <= WeightTable::kMostPackedColumns;
  const size_t most_rows = is_packed ? ranked.size() : bytes / WeightTable::Stride(columns);
  const size_t slots = is_packed ? std::bit_floor(bytes / sizeof(uint32_t) + 1) : 4 * most_rows + 1;
  Selection selection = {BitsFor(std::min(slots, std::max<size_t>(64 * ranked.size(), 1 << 16))),
                         {}};
  std::vector<bool> taken(size_t{1} << selection.bits);
  for (const auto& [importance, row] : ranked) {
    auto is_taken = taken[CompactTable::SlotIndex(weights_->keys()[row], selection.bits)];
    if (!is_taken && selection.rows.size() < most_rows) selection.rows.push_back(row);
    is_taken = true;
  }
  return selection;
}

void Perceptron::SaveCompact(std::span<const float> weights, ArchiveWriter& writer) const {
  const size_t columns = weights_->columns();
  const Selection selection = Select(weights);
  const float scale = std::max(Magnitude(weights), 1.0F) / 127;
  std::vector<uint32_t> keys;
  std::vector<int8_t> bytes;
  for (const int row : selection.rows) {
    keys.push_back(weights_->keys()[row]);
    for (const float weight : weights.subspan(row * columns, columns)) {
      bytes.push_back(static_cast<int8_t>(std::lrint(weight / scale)));
    }
  }
  writer.PutFloat(Concat(name_, "/scale"), scale);
  writer.PutInt(Concat(name_, "/bits"), selection.bits);
  writer.PutArray(Concat(name_, "/keys"), keys);
  writer.PutArray(Concat(name_, "/weights"), bytes);
}

}  // namespace arcwise
