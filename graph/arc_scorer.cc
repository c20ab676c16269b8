#include "graph/arc_scorer.h"

#include <algorithm>
#include <ranges>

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

const Notation& ShortlistNotation() {
  static const auto& notation =
      *new Notation{"shortlist", EdgeNotation().positions, EdgeNotation().numbers};
  return notation;
}

void EdgeFeatures::Index(const WordTable& words, int sentence, Piece piece) {
  words_ = &words;
  const WordTable::Rows rows = words.rows(sentence);
  positions_.resize(piece.length + 1);
  positions_[0] = {{}, rows[0], words.TagRank(rows[0])};
  for (int word = 1; word <= piece.length; ++word) {
    const WordTable::Row row = rows[piece.InSentence(word)];
    positions_[word] = {positions_[word - 1].counts, row, words.TagRank(row)};
    ++positions_[word].counts[positions_[word].tag];
  }
}

void EdgeFeatures::AddEdge(int first, int second, Items& items, int slots) const {
  const int i = std::min(first, second);
  const int j = std::max(first, second);
  const Position& left = positions_[i];
  const Position& right = positions_[j];
  const Items::Rest rest = items.Add(left.row, right.row, j - i);
  if (slots <= 3) return;

  std::array<int16_t, 32> between;
  for (size_t tag = 0; tag < between.size(); ++tag)
    between[tag] = std::min<int16_t>(
        static_cast<int16_t>(positions_[j - 1].counts[tag] - left.counts[tag]), 2);
  const Items::Rest last = rest.And(DistanceBucket(i, j), words_->Agreement(left.row, right.row),
                                    between[left.tag], between[right.tag]);
  if (slots <= 7) return;

  [&]<size_t... kTags>(std::index_sequence<kTags...>) {
    last.And(between[kTags]...);
  }(std::make_index_sequence<kCountedTags>());
}

ArcScores& ArcScorer::Score(const EdgeFeatures& edges, std::span<const int> gold) {
  const int length = edges.length();
  ListAll(length);
  const std::span<const Edge> all = std::span(all_).first(length * (length + 1) / 2);
  scores_.Reset(length);
  if (shortlister_ == nullptr) {
    ScoreListed(model_, edges, all, scores_);
    return scores_;
  }
  rough_scores_.Reset(length);
  ScoreListed(*shortlister_, edges, all, rough_scores_);
  ListLikely(gold);
  scores_.Fill(ArcScores::kDropped);
  ScoreListed(model_, edges, likely_, scores_);
  return scores_;
}

void ArcScorer::ListAll(int length) {
  for (int right = all_.empty() ? 1 : all_.back().right + 1; right <= length; ++right) {
    for (int left = 0; left < right; ++left) all_.push_back({left, right});
  }
}

// An edge is likely if either arc along it comes near the best head of its dependent. That is hard
// to predict, so there is no branch on it.
void ArcScorer::ListLikely(std::span<const int> gold) {
  constexpr float kWidestGap = 8 * kDoubling;
  const int length = rough_scores_.length();
  floors_.assign(length + 1, 0);
  for (int word = 1; word <= length; ++word) {
    rough_scores_[word, word] = rough_scores_[word, 0] = ArcScores::kDropped;
    const std::span heads(&rough_scores_[0, word], length + 1);
    floors_[word] = std::ranges::max(heads) - kWidestGap;
  }
  likely_.resize(length * (length + 1) / 2);
  size_t count = 0;
  for (const Edge edge : std::span(all_).first(likely_.size())) {
    const auto [left, right] = likely_[count] = edge;
    const bool is_gold = !gold.empty() && (gold[right] == left || gold[left] == right);
    count += int{rough_scores_[left, right] >= floors_[right]} |
             int{rough_scores_[right, left] >= floors_[left]} | int{is_gold};
  }

  likely_.resize(count);
}

[[gnu::flatten]] void ArcScorer::ScoreListed(const LinearModel& model, const EdgeFeatures& edges,
                                             std::span<const Edge> listed, ArcScores& scores) {
  // Enough to fill the groups, and few enough to stay in the cache.
  constexpr int kEdgesAtOnce = 128;
  const int slots = model.templates().slots;
  const int backward = directed_ ? 1 : 0;
  for (const std::span<const Edge> some : listed | std::views::chunk(kEdgesAtOnce)) {
    items_.Clear();
    for (const auto [left, right] : some) edges.AddEdge(left, right, items_, slots);
    model.Score(edges.words(), items_, item_scores_);
    for (int item = 0; const auto [left, right] : some) {
      scores[left, right] = item_scores_[item][0];
      scores[right, left] = item_scores_[item++][backward];
    }
  }
}

}  // namespace arcwise
