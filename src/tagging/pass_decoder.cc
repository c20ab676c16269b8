#include "tagging/pass_decoder.h"

#include <algorithm>

namespace arcwise {
namespace {

// A choice stays if it is among so many best, and trails the very best by no more than this.
constexpr ptrdiff_t kMostNodes = 4;
constexpr float kWidestGap = 30;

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
    if (options[i].size() > 1) features.AddWord(words.rows(0), i, word_items_);
  }
  word_model_.Score(words, word_items_, scores_);

  lattice_.Start();
  for (int i = 0, item = 0; i < std::ssize(options); ++i) {
    nodes_.assign(1, {options[i][0], 0});
    if (options[i].size() > 1) ScoreOptions(options[i], scores_[item++]);
    if (!handicap.right.empty()) {
      for (auto& [choice, score] : nodes_)
        score -= choice == handicap.right[i] ? handicap.margin : 0;
    }
    Prune();
    lattice_.AddWord(nodes_);
  }
  lattice_.Finish();

  pair_items_.Clear();
  lattice_.ForEachEdge([&](int column, int previous, int choice) {
    AddPair(words, column, previous, choice, pair_items_);
  });
  pair_model_.Score(words, pair_items_, scores_);
  return viterbi_.BestTags(lattice_, scores_.values);
}

void PassDecoder::AddPair(const WordTable& words, int column, int previous, int choice,
                          Items& items) const {
  const auto group_of = [&](int member) {
    return member == Lattice::kBoundary ? member : pass_.choices[member].group;
  };
  // The final boundary borrows the last word, so that its neighbours lie within the table.
  const int position = choice == Lattice::kBoundary ? column - 1 : column;
  items.Add(words.rows(0)[position], previous, group_of(previous), choice, group_of(choice));
}

void PassDecoder::ScoreOptions(std::span<const int> options, std::span<const float> part_scores) {
  nodes_.resize(options.size());
  for (size_t i = 0; i < options.size(); ++i) {
    float score = 0;
    for (const int column : pass_.choices[options[i]].columns) score += part_scores[column];
    nodes_[i] = {options[i], score};
  }
}

void PassDecoder::Prune() {
  float best = nodes_[0].score;
  for (const Lattice::Node& node : nodes_) best = std::max(best, node.score);
  std::erase_if(nodes_, [&](const Lattice::Node& node) { return node.score < best - kWidestGap; });
  if (std::ssize(nodes_) <= kMostNodes) return;
  std::partial_sort(nodes_.begin(), nodes_.begin() + kMostNodes, nodes_.end(),
                    [](const Lattice::Node& a, const Lattice::Node& b) {
                      return a.score != b.score ? a.score > b.score : a.tag < b.tag;
                    });
  nodes_.resize(kMostNodes);
}

}  // namespace arcwise
