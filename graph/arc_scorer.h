#ifndef ARCWISE_GRAPH_ARC_SCORER_H_
#define ARCWISE_GRAPH_ARC_SCORER_H_

#include <array>
#include <vector>

#include "dependency/decoding/decoder.h"
#include "dependency/decoding/pieces.h"
#include "dependency/two_stage.h"
#include "linear/linear_model.h"

namespace arcwise {

const Notation& EdgeNotation();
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
  int length() const { return piece_.length; }
  WordTable::Row RowOf(int position) const {
    return position < 0 ? WordTable::kNone : rows_[piece_.InSentence(position)];
  }

  // The ends may come in either order.
  // It may leave unfilled all but the first `slots`.
  void AddEdge(int first, int second, Items& items, int slots = Items::kAllSlots) const;

 private:
  static constexpr int kCountedTags = 14;

  const WordTable* words_ = nullptr;
  WordTable::Rows rows_{};
  Piece piece_{};
  std::vector<std::array<int16_t, 32>> counts_;  // Of each coarse tag, up to each position.
};

// Scores every arc of a piece.
class ArcScorer {
 public:
  ArcScorer(const LinearModel& model, bool directed) : model_(model), directed_(directed) {}

  // The result is valid until the next call.
  ArcScores& Score(const EdgeFeatures& edges);

 private:
  const LinearModel& model_;
  bool directed_;
  Items items_{EdgeNotation()};
  ClassScores item_scores_;
  ArcScores scores_;
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_ARC_SCORER_H_
