#include "text/tagging/pass_decoder.h"
#include "base/best_few.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace arcwise {
namespace {

// A choice stays if it is among so many best, and trails the very best by no more than this.
constexpr size_t kMostNodes = 4;
constexpr float kWidestGap = 30;

float SumOf(std::span<const int> columns, std::span<const float> scores, float sum) {
  for (const int column : columns) sum += scores[column];
  return sum;
}

}  // namespace

PassDecoder::PassDecoder(const Pass& pass, const PassNotations& notations,
                         const LinearModel& word_model, const LinearModel& pair_model)
    : pass_(pass),
      word_model_(word_model),
      pair_model_(pair_model),
      word_items_(notations.words),
      pair_items_(notations.pairs) {}

[[gnu::flatten]] std::span<const int> PassDecoder::Decode(const WordTable& words,
                                                          const WordFeatures& features,
                                                          Options options,
                                                          const Handicap& handicap) {
  word_items_.Clear();
  for (int i = 0; i < std::ssize(options); ++i) {
    if (options[i].size() > 1) features.AddItem(i, word_items_);
  }
  word_model_.Score(words, word_items_, scores_);

  lattice_.Start();
  column_rows_.assign(1, WordTable::kNone);
  for (int i = 0, item = 0; i < std::ssize(options); ++i) {
    nodes_.clear();
    nodes_.push_back({options[i][0], 0});
    const int right = handicap.right.empty() ? Lattice::kBoundary : handicap.right[i];
    if (options[i].size() > 1) KeepBest(options[i], scores_[item++], right, handicap.margin);
    lattice_.AddWord(nodes_);
    column_rows_.push_back(features.RowOf(i));
    if (features.EndsSentence(i)) {
      // A boundary borrows the last word, so that its neighbours lie within the table.
      lattice_.EndSentence();
      column_rows_.push_back(features.RowOf(i));
    }
  }

  pair_items_.Clear();
  lattice_.ForEachEdge([&](int column, int previous, int choice) {
    AddPair(column, previous, choice, pair_items_);
  });
  pair_model_.Score(words, pair_items_, scores_);
  return viterbi_.BestTags(lattice_, scores_.values);
}

void PassDecoder::AddPair(int column, int previous, int choice, Items& items) const {
  const auto group_of = [&](int member) {
    return member == Lattice::kBoundary ? member : pass_.choices[member].group;
  };
  items.Add(column_rows_[column], previous, group_of(previous), choice, group_of(choice));
}

void PassDecoder::KeepBest(std::span<const int> options, std::span<const float> part_scores,
                           int right, float margin) {
  constexpr size_t kFewOptions = 12;
  const bool are_many = options.size() > kFewOptions;
  if (are_many) pass_.sums[pass_.choices[options[0]].rivals].Compute(part_scores, sums_);
  const Pass::Choice* choices = pass_.choices.data();
  const float* sums = sums_.data();
  totals_.resize(std::max(totals_.size(), options.size()));
  float highest = -std::numeric_limits<float>::infinity();
  for (auto [option, total] : std::views::zip(options, totals_)) {
    const bool is_right = option == right;
    total = are_many && !is_right
                ? sums[choices[option].place]
                : SumOf(choices[option].columns, part_scores, is_right ? -margin : 0);
    highest = std::max(highest, total);
  }
  nodes_.clear();
  for (const auto [option, total] : std::views::zip(options, totals_)) {
    if (total >= highest - kWidestGap) AddToBestFew({option, total}, kMostNodes, nodes_);
  }
}

}  // namespace arcwise
