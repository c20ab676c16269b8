#ifndef ARCWISE_SEQ2SEQ_SEQUENCE_SCORES_H_
#define ARCWISE_SEQ2SEQ_SEQUENCE_SCORES_H_

#include <array>
#include <cstdint>
#include <span>

#include "seq2seq/symbols.h"

namespace arcwise::nn {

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

#endif  // ARCWISE_SEQ2SEQ_SEQUENCE_SCORES_H_
