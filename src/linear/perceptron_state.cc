#include <algorithm>
#include <limits>
#include "base/strings.h"
#include "linear/perceptron.h"

namespace arcwise {

void Perceptron::SaveState(ArchiveWriter& writer) const {
  const auto put = [&](std::string_view part, const auto& values) {
    writer.PutArray(Concat("state/", name_, "/", part), values);
  };
  put("clock", std::array<int64_t, 2>{time_, rounds_before_pruning_});
  put("keys", weights_->keys());
  put("corrections", corrections_);
  if (mirror_) put("mirror", mirror_->slots());
  if (!sparse_) {
    put("weights", weights_->weights());
    put("timed-sums", timed_sums_);
    return;
  }
  std::vector<int32_t> places;
  std::vector<float> values;
  for (int row = 0; row < std::ssize(corrections_); ++row) {
    for (const auto& [column, weight, timed_sum] : (*sparse_)[row]) {
      places.insert(places.end(), {row, column});
      values.insert(values.end(), {weight, timed_sum});
    }
  }
  put("places", places);
  put("cells", values);
}

void Perceptron::LoadState(const Archive& state) {
  const auto key = [&](std::string_view part) { return Concat("state/", name_, "/", part); };
  const std::span<const int64_t> clock = state.Array<int64_t>(key("clock"), 2);
  time_ = clock[0];
  rounds_before_pruning_ = static_cast<int>(clock[1]);

  const bool is_sparse = sparse_ && state.Has(key("cells"));
  *weights_ = ExactTable(is_sparse ? 0 : columns_);
  sparse_ = is_sparse ? std::make_shared<SparseTable>(columns_, weights_) : nullptr;
  model_.table_ = is_sparse ? std::shared_ptr<const WeightTable>(sparse_) : weights_;
  corrections_.clear();
  for (const uint64_t feature : state.Array<uint64_t>(key("keys"))) RowOf(feature);
  const size_t rows = corrections_.size();
  corrections_.assign_range(state.Array<float>(key("corrections"), rows));

  if (is_sparse) {
    const std::span<const int32_t> places = state.Array<int32_t>(key("places"));
    const std::span<const float> values = state.Array<float>(key("cells"), places.size());
    for (size_t i = 0; i + 1 < places.size(); i += 2) {
      const auto [row, column] = std::pair<size_t, size_t>(places[i], places[i + 1]);
      state.Require(row < rows && std::cmp_less(column, columns_), key("places"));
      sparse_->At(places[i], places[i + 1]) = {places[i + 1], values[i], values[i + 1]};
    }
    return;
  }
  timed_sums_.assign_range(state.Array<float>(key("timed-sums"), rows * columns_));
  const std::span<const float> weights = state.Array<float>(key("weights"), rows * columns_);
  if (rows > 0) std::ranges::copy(weights, (*weights_)[0].data());
  if (!mirror_) return;
  const std::span<const uint32_t> slots = state.Array<uint32_t>(key("mirror"));
  NewMirror(std::clamp(std::countr_zero(slots.size()), CompactTable::kFewestBits,
                       CompactTable::kMostBits));
  state.Require(slots.size() == mirror_->slots().size(), key("mirror"));
  std::ranges::copy(slots, mirror_->slots().begin());
}

}  // namespace arcwise
