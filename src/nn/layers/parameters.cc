#include "nn/layers/parameters.h"

#include <numbers>

#include "base/error.h"
#include "base/threads.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {
namespace {

// Calls visit(key, matrix) with all that a checkpoint holds.
template <typename Map, typename Visit>
void ForEachStateMatrix(Map& parameters, const Visit& visit) {
  for (auto& [name, parameter] : parameters) {
    visit(Concat("state/", name, "/values"), parameter.values);
    visit(Concat("state/", name, "/means"), parameter.means);
    visit(Concat("state/", name, "/squares"), parameter.squares);
  }
}

}  // namespace

std::span<float> SparseGradient::Row(int row) {
  if (places_[row] == kUntouched) {
    places_[row] = static_cast<int>(touched_.size());
    touched_.push_back(row);
    values_.resize(values_.size() + columns_);
  }
  return std::span(values_).subspan(places_[row] * columns_, columns_);
}

void SparseGradient::Clear() {
  for (const int row : touched_) places_[row] = kUntouched;
  touched_.clear();
  values_.clear();
}

Parameter& Parameters::Get(const std::string& name, int rows, int columns, float spread) {
  const auto [entry, is_new] = parameters_.try_emplace(name);
  Parameter& parameter = entry->second;
  if (!is_new) return parameter;

  parameter.values.Reset(rows, columns);
  parameter.means.Reset(rows, columns);
  parameter.squares.Reset(rows, columns);
  Random random(Combine(seed_, Hash(name)));
  const float limit = spread * std::numbers::sqrt3_v<float>;
  for (float& value : parameter.values.values()) value = limit * (2 * random.Uniform() - 1);
  if (start_ != nullptr) CopyFromStart(name, parameter.values);
  return parameter;
}

// New words and labels add rows at the end. Any other change of shape is another net.
void Parameters::CopyFromStart(const std::string& name, Matrix& values) const {
  if (start_->Has(Concat(name, "/rows"))) {
    const StoredMatrix stored(*start_, name, StoredMatrix::kAny, StoredMatrix::kAny);
    if (stored.columns() == values.columns() && stored.rows() <= values.rows()) {
      Copy(stored.ToFloats().view(), values.view());
      return;
    }
  }
  FailUsage(start_->name(), ": these settings ask for a net of another shape (at ", name,
            "); with --from, keep the model's sizes");
}

void Parameters::RoundToBytes() {
  std::vector<Parameter*> chosen;
  for (auto& [name, parameter] : parameters_) {
    if (parameter.bytes) chosen.push_back(&parameter);
  }
  ParallelFor(chosen.size(), [&](size_t i) {
    const ConstFloats values = chosen[i]->values.view();
    chosen[i]->bytes->transposed.Set(Transposed(values), ByteFactor::Side::kRight, Threads::kOne);
    chosen[i]->bytes->upright.Set({values}, ByteFactor::Side::kRight, Threads::kOne);
  });
}

void Parameters::Save(ArchiveWriter& writer, bool quantize) const {
  for (const auto& [name, parameter] : parameters_)
    StoredMatrix::Save(writer, name, parameter.values, quantize);
}

void Parameters::SaveState(ArchiveWriter& writer) const {
  ForEachStateMatrix(parameters_, [&](const std::string& key, const Matrix& matrix) {
    writer.PutArray(key, matrix.values());
  });
}

void Parameters::LoadState(const Archive& archive) {
  ForEachStateMatrix(parameters_, [&](const std::string& key, Matrix& matrix) {
    std::ranges::copy(archive.Array<float>(key, matrix.size()), matrix.values().begin());
  });
}

}  // namespace arcwise::nn
