#ifndef ARCWISE_GRAPH_ARC_SCORER_H_
#define ARCWISE_GRAPH_ARC_SCORER_H_

#include <array>
#include <vector>

#include "dependency/decoding/decoder.h"
#include "dependency/decoding/pieces.h"
#include "dependency/two_stage.h"
#include "linear/linear_model.h"

namespace arcwise {

// Both speak of an edge, in the same terms.
const Notation& EdgeNotation();
const Notation& ShortlistNotation();
const FeatureLanguage& GraphFeatures();

// Describes the edges i < j of one piece. The two arcs along an edge share its features and take
// their weights from two columns, which halves the look-ups; an undirected model has one column.
class EdgeFeatures {
 public:
  static int Columns(bool directed) { return directed ? 2 : 1; }
  static int ColumnOf(int head, int dependent) { return head < dependent ? 0 : 1; }

  // Keeps a view of the words.
  void Index(const WordTable& words, int sentence, Piece piece);

  const WordTable& words() const { return *words_; }
  int length() const { return static_cast<int>(positions_.size()) - 1; }
  WordTable::Row RowOf(int position) const {
    return position < 0 ? WordTable::kNone : positions_[position].row;
  }

  // The ends may come in either order.
  // It may leave unfilled all but the first `slots`.
  void AddEdge(int first, int second, Items& items, int slots = Items::kAllSlots) const;

 private:
  static constexpr int kCountedTags = 14;

  struct Position {
    std::array<int16_t, 32> counts;  // Of each coarse tag, up to here.
    WordTable::Row row;
    int tag;
  };

  const WordTable* words_ = nullptr;
  std::vector<Position> positions_;
};

// Scores the arcs of a piece. Where a model of a few templates makes a shortlist of heads for each
// word (as in Rush & Petrov 2012), only the edges on it are scored, and the other arcs are dropped.
class ArcScorer {
 public:
  // So much more from the shortlister makes a head twice as likely.
  static constexpr float kDoubling = 2;

  // `shortlister` may be null.
  ArcScorer(const LinearModel& model, const LinearModel* shortlister, bool directed)
      : model_(model), shortlister_(shortlister), directed_(directed) {}

  // The result is valid until the next call. The arcs of any `gold` tree are never dropped.
  ArcScores& Score(const EdgeFeatures& edges, std::span<const int> gold = {});

  // What the shortlister gave every arc in the last call.
  const ArcScores& rough_scores() const { return rough_scores_; }

 private:
  struct Edge {
    int left;
    int right;
  };

  void ListAll(int length);
  void ListLikely(std::span<const int> gold);
  void ScoreListed(const LinearModel& model, const EdgeFeatures& edges,
                   std::span<const Edge> listed, ArcScores& scores);

  const LinearModel& model_;
  const LinearModel* shortlister_;
  bool directed_;
  std::vector<Edge> all_;  // By their right ends, so those of a shorter piece come first.
  std::vector<Edge> likely_;
  std::vector<float> floors_;
  Items items_{EdgeNotation()};
  ClassScores item_scores_;
  ArcScores rough_scores_;
  ArcScores scores_;
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_ARC_SCORER_H_
