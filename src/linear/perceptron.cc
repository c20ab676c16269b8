#include "linear/perceptron.h"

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

int RoundsBeforePruning(const Perceptron::Options& options) {
  constexpr int kMostStreamed = 5;
  const int third = std::max(2, options.rounds / 3);
  return options.is_streamed ? std::min(third, kMostStreamed) : third;
}

}  // namespace

Perceptron::Perceptron(std::string name, const Templates& templates, int columns,
                       const Options& options, std::span<const Sentence> sentences,
                       const Archive* start)
    : name_(std::move(name)),
      options_(options),
      all_templates_(templates),
      columns_(columns),
      weights_(std::make_shared<ExactTable>(columns)),
      model_(templates, weights_),
      rounds_before_pruning_(RoundsBeforePruning(options)) {
  model_.templates_.needs.exact = options.megabytes == 0;
  if (options.megabytes > 0 && columns > WeightTable::kMostPackedColumns) {
    *weights_ = ExactTable(0);
    model_.table_ = sparse_ = std::make_shared<SparseTable>(columns, weights_);
  }
  std::optional<StoredWeights> stored;
  if (start != nullptr && start->Has(Concat(name_, "/keys"))) {
    stored.emplace(*start, name_);
    start->Require(stored->columns <= columns, name_);
  }
  constexpr size_t kSlotsPerWord = 16;
  size_t slots = stored ? 4 * stored->size() : 0;
  for (const Sentence& sentence : sentences) slots += kSlotsPerWord * sentence.length();
  NewMirror(BitsFor(slots + (1 << 16)));
  if (stored) StartFrom(*stored);
}

void Perceptron::NewMirror(int bits) {
  if (options_.megabytes == 0 || columns_ > WeightTable::kMostPackedColumns) return;
  // Training sees heavier weights clipped. Adaptive steps keep weights small, and need finer ones.
  const float heaviest = options_.adaptive ? 32 : 127;
  const float scale = heaviest / static_cast<float>(CompactTable::Limit(columns_));
  model_.table_ = mirror_ = std::make_shared<CompactTable>(columns_, bits, scale);
}

template <typename Visit>
void Perceptron::ForEachFinalWeight(int row, Visit visit) const {
  const auto visit_mean = [&](int column, float weight, float timed_sum) {
    visit(column, options_.average ? weight - timed_sum / static_cast<float>(time_) : weight);
  };
  if (sparse_) {
    for (const auto& [column, weight, timed_sum] : (*sparse_)[row])
      visit_mean(column, weight, timed_sum);
    return;
  }
  const size_t first = static_cast<size_t>(row) * columns_;
  for (int column = 0; column < columns_; ++column)
    visit_mean(column, weights_->weights()[first + column], timed_sums_[first + column]);
}

float Perceptron::Magnitude(int row) const {
  float largest = 0;
  ForEachFinalWeight(row,
                     [&](int, float weight) { largest = std::max(largest, std::abs(weight)); });
  return largest;
}

void Perceptron::WriteFinalWeights(int row, std::span<float> weights) const {
  ForEachFinalWeight(row, [&](int column, float weight) { weights[column] = weight; });
}

void Perceptron::EndRound() {
  if (options_.megabytes > 0 && --rounds_before_pruning_ == 0) Prune();
}

// The chosen features start afresh from their mean weights.
void Perceptron::Prune() {
  const Selection selection = Select();
  ExactTable kept(columns_);
  std::vector<float> corrections;
  NewMirror(selection.bits);
  for (const int row : selection.rows) {
    const uint64_t key = weights_->keys()[row];
    const std::span<float> weights = kept[kept.Insert(key)];
    WriteFinalWeights(row, weights);
    corrections.push_back(corrections_[row]);
    if (mirror_) mirror_->Update(key, weights);
  }
  *weights_ = std::move(kept);
  corrections_ = std::move(corrections);
  timed_sums_ = std::vector<float>(weights_->weights().size());
  time_ = 1;
  if (std::exchange(sparse_, nullptr)) model_.table_ = weights_;
}

void Perceptron::StartFrom(const StoredWeights& stored) {
  for (size_t i = 0; i < stored.size(); ++i) {
    const int row = RowOf(stored.Key(i));
    for (int column = 0; column < stored.columns; ++column) {
      const float weight = stored.Weight(i, column);
      if (weight != 0)
        (sparse_ ? sparse_->At(row, column).weight : (*weights_)[row][column]) = weight;
    }
    // Counts are not saved. The ranking stands in for them: by Zipf's law they fall as 1 / rank.
    corrections_[row] = static_cast<float>(stored.size()) / static_cast<float>(i + 1);
    if (mirror_) mirror_->Update(stored.Key(i), (*weights_)[row]);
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
    if (sparse_) sparse_->AddRow();
  }
  return row;
}

void Perceptron::Apply(const WeightChange& change) {
  constexpr float kPatience = 20;  // Corrections before the steps shrink much.
  if (rounds_before_pruning_ <= 0 && weights_->RowOf(change.key) < 0) return;
  const int row = RowOf(change.key);
  corrections_[row] += change.amount * change.amount;
  const float rate = options_.adaptive ? std::sqrt(kPatience / (kPatience + corrections_[row])) : 1;
  const float step = rate * change.amount;
  if (sparse_) {
    SparseTable::Cell& cell = sparse_->At(row, change.column);
    cell.weight += step;
    cell.timed_sum += step * static_cast<float>(time_);
    return;
  }
  const std::span<float> weights = (*weights_)[row];
  weights[change.column] += step;
  timed_sums_[row * weights.size() + change.column] += step * static_cast<float>(time_);
  if (mirror_) mirror_->Update(change.key, weights);
}

void Perceptron::Save(ArchiveWriter& writer) const {
  writer.PutInt(Concat(name_, "/columns"), columns_);
  if (options_.megabytes > 0) return SaveCompact(writer);
  std::vector<float> weights(weights_->weights().size());
  for (int row = 0; row < std::ssize(corrections_); ++row)
    WriteFinalWeights(row, std::span(weights).subspan(static_cast<size_t>(row) * columns_));
  writer.PutFloat(Concat(name_, "/scale"), 0);
  writer.PutArray(Concat(name_, "/keys"), weights_->keys());
  writer.PutArray(Concat(name_, "/weights"), weights);
}

// The features that matter most have heavy weights and were often in play. Each needs a slot of its
// own, and a row of bytes too if its weights do not fit in the slot.
Perceptron::Selection Perceptron::Select() const {
  std::vector<std::pair<float, int>> ranked;
  ranked.reserve(corrections_.size());
  for (int row = 0; row < std::ssize(corrections_); ++row)
    ranked.emplace_back(-Magnitude(row) * std::sqrt(std::sqrt(corrections_[row])), row);
  std::ranges::sort(ranked);

  const auto bytes = static_cast<size_t>(options_.megabytes * (1 << 20));
  const bool is_packed = columns_ <= WeightTable::kMostPackedColumns;
  const size_t most_rows = is_packed ? ranked.size() : bytes / WeightTable::Stride(columns_);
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

void Perceptron::SaveCompact(ArchiveWriter& writer) const {
  const Selection selection = Select();
  float heaviest = 1;
  for (int row = 0; row < std::ssize(corrections_); ++row)
    heaviest = std::max(heaviest, Magnitude(row));
  const float scale = heaviest / 127;
  std::vector<uint32_t> keys;
  std::vector<int8_t> bytes(selection.rows.size() * columns_);
  for (const int row : selection.rows) {
    ForEachFinalWeight(row, [&](int column, float weight) {
      bytes[keys.size() * columns_ + column] = static_cast<int8_t>(std::lrint(weight / scale));
    });
    keys.push_back(weights_->keys()[row]);
  }
  writer.PutFloat(Concat(name_, "/scale"), scale);
  writer.PutInt(Concat(name_, "/bits"), selection.bits);
  writer.PutArray(Concat(name_, "/keys"), keys);
  writer.PutArray(Concat(name_, "/weights"), bytes);
}

}  // namespace arcwise
