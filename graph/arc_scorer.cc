#include "graph/arc_scorer.h"

#include <algorithm>

namespace arcwise {

const Notation& EdgeNotation() {
  static const auto& notation =
      *new Notation{"edges",
                    {"i", "j"},
                    {"length", "distance", "agreement", "between(i)", "between(j)",  //
                     "between(1)", "between(2)", "between(3)", "between(4)", "between(5)",
                     "between(6)", "between(7)", "between(8)", "between(9)", "between(10)",
                     "between(11)", "between(12)", "between(13)", "between(14)"}};
  return notation;
}

void EdgeFeatures::Index(const WordTable& words, int sentence, Piece piece) {
  words_ = &words;
  rows_ = words.rows(sentence);
  piece_ = piece;
  counts_.assign(1, {});
  for (int word = 1; word <= piece.length; ++word) {
    counts_.push_back(counts_.back());
    ++counts_.back()[words.TagRank(RowOf(word))];
  }
}

void EdgeFeatures::AddEdge(int first, int second, Items& items, int slots) const {
  const int i = std::min(first, second);
  const int j = std::max(first, second);
  const WordTable::Row left = RowOf(i);
  const WordTable::Row right = RowOf(j);
  const Items::Rest rest = items.Add(left, right, j - i);
  if (slots <= 3) return;
  std::array<int16_t, 32> between;
  for (size_t tag = 0; tag < between.size(); ++tag) {
    between[tag] =
        std::min<int16_t>(static_cast<int16_t>(counts_[j - 1][tag] - counts_[i][tag]), 2);
  }
  [&]<size_t... kTags>(std::index_sequence<kTags...>) {
    rest.And(DistanceBucket(i, j), words_->Agreement(left, right), between[words_->TagRank(left)],
             between[words_->TagRank(right)], between[kTags]...);
  }(std::make_index_sequence<kCountedTags>());
}

[[gnu::flatten]] ArcScores& ArcScorer::Score(const EdgeFeatures& edges) {
  // Enough to fill the groups, and few enough to stay in the cache.
  constexpr int kEdgesAtOnce = 256;
  const int slots = model_.templates().slots;
  scores_.Reset(edges.length());
  for (int first = 1, end = 1; first <= edges.length(); first = end) {
    items_.Clear();
    for (; end <= edges.length() && items_.size() < kEdgesAtOnce; ++end) {
      for (int i = 0; i < end; ++i) edges.AddEdge(i, end, items_, slots);
    }
    model_.Score(edges.words(), items_, item_scores_);
    int item = 0;
    for (int j = first; j < end; ++j) {
      for (int i = 0; i < j; ++i, ++item) {
        scores_[i, j] = item_scores_[item][0];
        scores_[j, i] = item_scores_[item][directed_ ? 1 : 0];
      }
    }
  }
  return scores_;
}

}  // namespace arcwise
