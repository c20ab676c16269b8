#include "linear/linear_model.h"

#include <algorithm>

#include "base/strings.h"

namespace arcwise {

StoredWeights::StoredWeights(const Archive& archive, std::string_view name)
    : columns(archive.Int(Concat(name, "/columns"), 1, 1 << 16)),
      scale(archive.Float(Concat(name, "/scale"))) {
  // No sum may overflow to infinity, where decoders could no longer compare.
  constexpr float kHeaviest = 1e12F;
  archive.Require(scale >= 0 && scale < kHeaviest, name);
  if (is_exact()) {
    exact_keys = archive.Array<uint64_t>(Concat(name, "/keys"));
    exact_weights = archive.Array<float>(Concat(name, "/weights"), size() * columns);
    for (const float weight : exact_weights) archive.Require(std::abs(weight) < kHeaviest, name);
  } else {
    bits = archive.Int(Concat(name, "/bits"), CompactTable::kFewestBits, CompactTable::kMostBits);
    keys = archive.Array<uint32_t>(Concat(name, "/keys"));
    archive.Require(keys.size() < size_t{1} << CompactTable::kMostBits, name);
    weights = archive.Array<int8_t>(Concat(name, "/weights"), size() * columns);
  }
}

LinearModel::LinearModel(Templates templates, int columns, const Archive& archive,
                         std::string_view name)
    : templates_(std::move(templates)) {
  const StoredWeights stored(archive, name);
  archive.Require(stored.columns == columns, name);
  features_ = stored.size();
  templates_.needs.exact = stored.is_exact();
  if (stored.is_exact()) {
    auto table = std::make_shared<ExactTable>(columns);
    table->Reserve(features_);
    for (size_t i = 0; i < features_; ++i) {
      const std::span<float> row = (*table)[table->Insert(stored.exact_keys[i])];
      std::copy_n(&stored.exact_weights[i * columns], columns, row.begin());
    }
    table_ = std::move(table);
  } else {
    auto table = std::make_shared<CompactTable>(columns, stored.bits, stored.scale);
    table->Fill(stored.keys, stored.weights);
    table_ = std::move(table);
  }
}

std::vector<LinearModel> LinearModel::Split() const {
  std::vector<LinearModel> parts(templates_.conjunctions.size(), *this);
  for (size_t i = 0; i < parts.size(); ++i)
    parts[i].templates_.conjunctions = {templates_.conjunctions[i]};
  return parts;
}

void LinearModel::Score(const WordTable& words, const Items& items, ClassScores& scores) const {
  scores.stride = table_->stride();
  scores.values.resize(std::max(scores.values.size(), items.size() * scores.stride));
  for (int first = 0; first < items.size(); first += kGroupSize) {
    table_->Sum(FeatureKeys(templates_, words, items, first / kGroupSize), scores[first].data());
  }
}

}  // namespace arcwise
