#ifndef ARCWISE_NEURAL_PARSING_CHANNEL_PRODUCTS_H_
#define ARCWISE_NEURAL_PARSING_CHANNEL_PRODUCTS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "conll/sentence.h"
#include "encoder/lexicon.h"
#include "neural/input/window.h"
#include "nn/bags.h"
#include "nn/linear.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

// What each slot of one channel adds to the first hidden layer, at each of the channel's positions.
// The products of frequent words and tags, and of all labels and distances, are pre-computed (Chen
// & Manning 2014). The others come from the same code, so a parse never depends on which is which.
class ChannelProducts {
 public:
  struct Workspace {
    // For each slot: a row of fixed-point numbers for each position, one after the other.
    std::vector<const int16_t*> slots;

    Bags rare;
    std::vector<size_t> rare_slots;
    std::vector<int> rows;
    Matrix vectors;
    Linear::Workspace linear;
    Table<int16_t> products;
  };

  ChannelProducts(const Archive& archive, const WindowSettings& settings, const Channel& channel);

  // Sets `workspace.slots`.
  void Prepare(std::span<const Sentence> sentences, Workspace& workspace) const;

  const StoredMatrix& embedding() const { return embedding_; }
  int precomputed() const { return static_cast<int>(frequent_.size()); }

 private:
  void AddFrequent(const Archive& archive, std::string_view name, int most, Bags& bags);
  void Multiply(const Bags& bags, Workspace& workspace, Table<int16_t>& products) const;

  int positions_;
  int hidden_;
  int stride_;
  std::optional<Lexicon> lexicon_;  // Unless the slots are fixed.
  StoredMatrix embedding_;
  Linear projection_;
  absl::flat_hash_map<uint64_t, int> frequent_;  // From Lexicon::Identity() to a row of table_.
  Table<int16_t> table_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_CHANNEL_PRODUCTS_H_
