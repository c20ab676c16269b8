#ifndef ARCWISE_TEXT_TAGGING_PASS_DECODER_H_
#define ARCWISE_TEXT_TAGGING_PASS_DECODER_H_

#include <span>
#include <vector>

#include "linear/linear_model.h"
#include "text/tagging/passes.h"
#include "text/tagging/viterbi.h"
#include "text/tagging/word_features.h"

namespace arcwise {

// The choices that are open to each word. Every word has at least one.
using Options = std::span<const std::span<const int>>;

// Runs one pass of the perceptron tagger over some sentences, in use and in training alike. Only
// the few choices that score best on their own enter the lattice (Mueller et al. 2013), so the work
// for a word does not grow with the square of the number of tags.
class PassDecoder {
 public:
  // The arguments outlive the decoder.
  PassDecoder(const Pass& pass, const PassNotations& notations, const LinearModel& word_model,
              const LinearModel& pair_model);

  // In training: the right choice for each word, which has to win by a margin.
  struct Handicap {
    std::span<const int> right;
    float margin;
  };

  // The best choice for each word, valid until the next call.
  std::span<const int> Decode(const WordTable& words, const WordFeatures& features, Options options,
                              const Handicap& handicap = {});

  // Of the last call: an item for each word that had more than one option.
  const Items& word_items() const { return word_items_; }

  // Of the last call, if that had one sentence.
  std::vector<Trellis::Cell> Describe(const std::function<std::string(int choice)>& name_of) const {
    return viterbi_.Describe(lattice_, name_of);
  }

  // Adds the item for an edge that enters a column of the last call's lattice.
  void AddPair(int column, int previous, int choice, Items& items) const;

 private:
  void KeepBest(std::span<const int> options, std::span<const float> part_scores, int right,
                float margin);

  const Pass& pass_;
  const LinearModel& word_model_;
  const LinearModel& pair_model_;
  Items word_items_;
  Items pair_items_;
  ClassScores scores_;
  std::vector<float> sums_;
  std::vector<float> totals_;  // Of one word's options.
  std::vector<Lattice::Node> nodes_;
  Lattice lattice_{Lattice::Edges::kUnforced};
  std::vector<WordTable::Row> column_rows_;
  Viterbi viterbi_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_PASS_DECODER_H_
