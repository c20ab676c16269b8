#include "seq2seq/sequence_scores.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "model/scorer.h"

namespace arcwise::nn {

void SequenceScores::Add(std::span<const int> wanted, const SequenceTree& given_tree) {
  const auto without_end = [](std::span<const int> all) {
    return all.first(std::ranges::find(all, Symbols::kEnd) - all.begin());
  };
  wanted = without_end(wanted);
  const std::span<const int> given = without_end(given_tree.sequence());
  for (int order = 0; order < kOrders; ++order) {
    std::map<std::vector<int>, int> unused;
    for (const auto gram : wanted | std::views::slide(order + 1))
      ++unused[{gram.begin(), gram.end()}];
    for (const auto gram : given | std::views::slide(order + 1)) {
      ++grams_[order];
      right_grams_[order] += unused[{gram.begin(), gram.end()}]-- > 0 ? 1 : 0;
    }
  }
  positions_ += std::ssize(wanted);
  for (const auto [a, b] : std::views::zip(wanted, given)) right_positions_ += a == b ? 1 : 0;
  ++sequences_;
  well_formed_ += given_tree.is_well_formed() ? 1 : 0;
}

double SequenceScores::Bleu() const {
  double product = 1;
  for (int order = 0; order < kOrders; ++order)
    product *= Percent(right_grams_[order], grams_[order]);
  if (product == 0) return 0;
  const double brevity =
      std::min(0.0, 1 - static_cast<double>(positions_) / static_cast<double>(grams_[0]));
  return std::pow(product, 1.0 / kOrders) * std::exp(brevity);
}

double SequenceScores::Positions() const { return Percent(right_positions_, positions_); }
double SequenceScores::WellFormed() const { return Percent(well_formed_, sequences_); }

}  // namespace arcwise::nn
