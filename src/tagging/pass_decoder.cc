#include "tagging/pass_decoder.h"

#include <algorithm>
#include <limits>

namespace arcwise {
namespace {

// A choice stays if it is among so many best, and trails the very best by no more than this.
constexpr size_t kMostNodes = 4;
constexpr float kWidestGap = 30;

float SumOf(std::span<const int> columns, std::span<const float> scores, float sum) {
  // Nearly all categories have two parts, and a loop over so few would cost more than the sum.
  if (columns.size() == 2) return sum + scores[columns[0]] + scores[columns[1]];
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

std::span<const int> PassDecoder::Decode(const WordTable& words, const WordFeatures& features,
                                         Options options, const Handicap& handicap) {
  word_items_.Clear();
  for (int i = 0; i < std::ssize(options); ++i) {
    if (options[i].size() > 1) features.AddItem(i, word_items_);
  }
  word_model_.Score(words, word_items_, scores_);

  lattice_.Start();
  column_rows_.assign(1, WordTable::kNone);
  for (int i = 0, item = 0; i < std::ssize(options); ++i) {
    nodes_.assign(1, {options[i][0], 0});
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

// Knowing the best score first spares nearly all options a branch that is hard to predict.
void PassDecoder::KeepBest(std::span<const int> options, std::span<const float> part_scores,
                           int right, float margin) {
  totals_.resize(options.size());
  float best = -std::numeric_limits<float>::infinity();
  for (size_t i = 0; i < options.size(); ++i) {
    totals_[i] =
        SumOf(pass_.choices[options[i]].columns, part_scores, options[i] == right ? -margin : 0);
    best = std::max(best, totals_[i]);
  }
  nodes_.clear();
  for (size_t i = 0; i < options.size(); ++i) {
    if (totals_[i] < best - kWidestGap) continue;
    const auto place = std::ranges::find_if(
        nodes_, [&](const Lattice::Node& node) { return node.score < totals_[i]; });
    nodes_.insert(place, {options[i], totals_[i]});
    if (nodes_.size() > kMostNodes) nodes_.pop_back();
  }
}

}  // namespace arcwise
