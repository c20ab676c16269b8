#include "nn/stored_matrix.h"

#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "base/error.h"
#include "nn/kernels/elementwise.h"

namespace arcwise::nn {
namespace {

// Trained weights stay below about 10. The limit keeps the sums of a crafted model finite.
constexpr float kLargestWeight = 1000;
constexpr float kHighestLevel = 127;

int Extent(const Archive& archive, const std::string& key, int expected, int highest) {
  const int extent = archive.Int(key, 1, highest);
  archive.Require(expected == StoredMatrix::kAny || extent == expected, key);
  return extent;
}

}  // namespace

StoredMatrix::StoredMatrix(const Archive& archive, std::string_view key, int rows, int columns)
    : rows_(Extent(archive, Concat(key, "/rows"), rows, std::numeric_limits<int>::max())),
      columns_(Extent(archive, Concat(key, "/columns"), columns, kMostColumns)) {
  const size_t size = static_cast<size_t>(rows_) * columns_;
  if (archive.Has(Concat(key, "/floats"))) {
    floats_ = archive.Array<float>(Concat(key, "/floats"), size);
  } else {
    levels_ = archive.Array<int8_t>(Concat(key, "/levels"), size);
    steps_ = archive.Array<float>(Concat(key, "/steps"), rows_);
  }
  archive.Require(AreReasonable(floats_) && AreReasonable(steps_), key);
}

bool StoredMatrix::AreReasonable(std::span<const float> weights) {
  return std::ranges::all_of(weights, [](float x) { return std::abs(x) <= kLargestWeight; });
}

void StoredMatrix::Save(ArchiveWriter& writer, std::string_view key, const Matrix& weights,
                        bool quantize) {
  if (!AreReasonable(weights.values())) {
    Fail("training has diverged: found a weight beyond ", kLargestWeight, "; try a lower --rate");
  }
  writer.PutInt(Concat(key, "/rows"), weights.rows());
  writer.PutInt(Concat(key, "/columns"), weights.columns());
  if (!quantize || weights.columns() == 1) {
    writer.PutArray(Concat(key, "/floats"), weights.values());
    return;
  }
  Table<int8_t> levels(weights.rows(), weights.columns());
  std::vector<float> steps(weights.rows());
  for (int row = 0; row < weights.rows(); ++row) {
    float range = 1e-12F;
    for (const float weight : weights[row]) range = std::max(range, std::abs(weight));
    steps[row] = range / kHighestLevel;
    std::ranges::transform(weights[row], levels[row].begin(), [&](float weight) {
      return static_cast<int8_t>(std::rint(weight / steps[row]));
    });
  }
  writer.PutArray(Concat(key, "/levels"), levels.values());
  writer.PutArray(Concat(key, "/steps"), steps);
}

Matrix StoredMatrix::ToFloats() const {
  Matrix weights(rows_, columns_);
  for (int row = 0; row < rows_; ++row) AddRowTo(row, weights[row]);
  return weights;
}

void StoredMatrix::SumBags(const Bags& bags, int first, Floats sums) const {
  for (int i = 0; i < sums.rows; ++i) {
    std::ranges::fill(sums[i], 0.0F);
    for (const int row : bags[first + i]) AddRowTo(row, sums[i]);
  }
}

void StoredMatrix::AddRowTo(int row, std::span<float> sum) const {
  if (is_quantized()) {
    AddLevelsTo(levels()[row], steps_[row], sum);
  } else {
    AddTo(floats_.subspan(static_cast<size_t>(row) * columns_, columns_), sum);
  }
}

}  // namespace arcwise::nn
