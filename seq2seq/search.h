#ifndef ARCWISE_SEQ2SEQ_SEARCH_H_
#define ARCWISE_SEQ2SEQ_SEARCH_H_

#include <span>
#include <vector>

#include "seq2seq/decoder.h"
#include "seq2seq/symbols.h"

namespace arcwise::nn {

// The best sequence for each of some sentences, whose paths have been started. A free search is
// greedy, and stops at the end symbol or at three times the sentence's length.
std::vector<SequenceTree> FindSequences(SymbolDecoder::Paths& paths, const Symbols& symbols,
                                        std::span<const int> lengths, int beam, bool constrains);

// How near some sequences come to the right ones, as percentages.
class SequenceScores {
 public:
  void Add(std::span<const int> wanted, const SequenceTree& given);

  // Corpus BLEU-4 (Papineni et al. 2002), without smoothing.
  double Bleu() const;

  // Of the right sequences' positions, those at which the same symbol was written.
  double Positions() const;

  double WellFormed() const;

 private:
  static constexpr int kOrders = 4;

  std::array<int64_t, kOrders> grams_ = {};
  std::array<int64_t, kOrders> right_grams_ = {};
  int64_t positions_ = 0;
  int64_t right_positions_ = 0;
  int64_t sequences_ = 0;
  int64_t well_formed_ = 0;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_SEARCH_H_
