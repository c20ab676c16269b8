#include "classifier/terms.h"

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "nn/stored_matrix.h"

namespace arcwise {

std::span<const Term> TermFinder::Find(std::string_view text, bool with_pairs) {
  words_ = splitter_.Split(text);
  terms_.clear();
  seen_.assign(std::bit_ceil(4 * words_.size() + 1), 0);
  const size_t mask = seen_.size() - 1;
  const auto add = [&](const Term& term) {
    size_t slot = term.key & mask;
    while (seen_[slot] != 0 && seen_[slot] != term.key) slot = (slot + 1) & mask;
    if (std::exchange(seen_[slot], term.key) == 0) terms_.push_back(term);
  };
  uint64_t previous = 0;
  for (int i = 0; i < std::ssize(words_); ++i) {
    const uint64_t key = Hash(words_[i]);
    add({key, i, false});
    if (with_pairs && i > 0) add({Combine(previous, key), i - 1, true});
    previous = key;
  }
  return terms_;
}

std::string TermFinder::NameOf(const Term& term) const {
  return Join(words_.subspan(term.first, term.is_pair ? 2 : 1), " ");
}

FeatureWeights::FeatureWeights(const Archive& archive, int labels) : FeatureWeights(labels) {
  const std::span<const uint64_t> keys = archive.Array<uint64_t>("features/keys");
  const std::span<const float> squares = archive.Array<float>("features/squares", keys.size());
  const std::span<const float> stored = archive.Array<float>("features/biases");
  archive.Require(stored.size() <= biases.size(), "features/biases");
  std::ranges::copy(stored, biases.begin());
  if (keys.empty()) return;
  const nn::StoredMatrix weights(archive, "features/weights", static_cast<int>(keys.size()),
                                 static_cast<int>(stored.size()));
  archive.Require(weights.is_quantized(), "features/weights");
  table.Reserve(keys.size());
  for (int i = 0; i < weights.rows(); ++i) {
    constexpr size_t kLookAhead = 16;
    table.Prefetch(keys[std::min(i + kLookAhead, keys.size() - 1)]);
    const std::span<float> row = table[table.Insert(keys[i])];
    std::ranges::transform(weights.levels()[i], row.begin(), [&](int8_t level) {
      return static_cast<float>(level) * weights.steps()[i];
    });
    archive.Require(squares[i] >= 0 && squares[i] < 1e6, "features/squares");
    row.back() = squares[i];
  }
}

void FeatureWeights::Save(ArchiveWriter& writer) const {
  nn::Matrix weights(static_cast<int>(table.keys().size()), labels());
  std::vector<float> squares;
  for (int row = 0; row < weights.rows(); ++row) {
    std::ranges::copy((*this)[row].first(labels()), weights[row].begin());
    squares.push_back((*this)[row].back());
  }
  writer.PutArray("features/keys", table.keys());
  writer.PutArray("features/squares", squares);
  writer.PutArray("features/biases", biases);
  nn::StoredMatrix::Save(writer, "features/weights", weights, true);
}

}  // namespace arcwise
