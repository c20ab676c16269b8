#include "neural/parsing/tree_finder.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "dependency/decoding/pieces.h"
#include "neural/input/arc_ends.h"
#include "neural/input/distance.h"
#include "nn/kernels/elementwise.h"

namespace arcwise::nn {
namespace {

Floats Rectified(Floats values) {
  Activate(Activation::kRelu, values, values);
  return values;
}

// Decoders need scores whose sums are finite, whatever weights a model file brings.
float Bounded(float score) {
  constexpr float kLargestScore = 1e9F;
  return std::abs(score) < kLargestScore ? score : 0;
}

}  // namespace

TreeModel::TreeModel(const Archive& archive, const BiaffineSettings& settings, const Scheme& scheme,
                     int encoding)
    : size(settings.arc_size),
      dependents(archive, "arcs/dependents", encoding, size),
      heads(archive, "arcs/heads", encoding, size),
      queries(archive, "arcs/queries", size, size + kDistanceBuckets),
      label_hidden(archive, "labels/hidden", 2 * encoding, size),
      label_output(archive, "labels/output", size, scheme.labels().size()),
      labels(scheme),
      single_root(scheme.single_root()),
      may_cross(scheme.has_crossing_arcs() &&
                settings.decoder != BiaffineSettings::Decoder::kEisner),
      crossing_margin(settings.crossing_margin) {}

void TreeFinder::Find(Linear::Input& words, std::span<Tree> trees, const PieceObserver& observer) {
  const Floats dependents = Rectified(model_.dependents.Apply(words, hidden_));
  const Floats queries = model_.queries.Apply(dependents, output_);
  const Floats keys = Rectified(model_.heads.Apply(words, keys_));
  int first = 0;
  for (int i = 0; i < std::ssize(trees); first += trees[i++].length()) {
    ForEachPiece(trees[i].length(), [&](Piece piece) {
      const int start = first + piece.before;
      ScoreArcs(queries.Rows(start, piece.length), keys.Rows(start, piece.length));
      Decode();
      if (observer) observer(i, piece, scores_, piece_heads_);
      piece.Paste(piece_heads_, model_.single_root, trees[i].heads);
    });
  }
  FindLabels(words.values(), trees);
}

void TreeFinder::ScoreArcs(ConstFloats queries, ConstFloats keys) {
  Transpose(keys, transposed_keys_);
  MultiplyFloats(queries.Columns(0, model_.size), transposed_keys_, products_);
  scores_.Reset(queries.rows);
  for (int word = 1; word <= queries.rows; ++word) {
    const std::span<const float> by_distance = queries[word - 1].subspan(model_.size);
    for (int head = 0; head <= queries.rows; ++head) {
      const float product = head == 0 ? 0 : products_[word - 1][head - 1];
      scores_[head, word] = Bounded(product + by_distance[ArcBucket(head, word)]);
    }
  }
}

void TreeFinder::Decode() {
  if (!model_.may_cross) return eisner_->Decode(scores_, model_.single_root, piece_heads_);
  chu_liu_edmonds_->Decode(scores_, model_.single_root, piece_heads_);
  if (IsProjective(piece_heads_)) return;

  // The net scores each arc alone, so it cannot learn that arcs seldom cross.
  eisner_->Decode(scores_, model_.single_root, projective_heads_);
  float lead = 0;
  for (int word = 1; word <= scores_.length(); ++word) {
    lead += scores_[piece_heads_[word], word] - scores_[projective_heads_[word], word];
  }
  if (lead < model_.crossing_margin) std::swap(piece_heads_, projective_heads_);
}

ConstFloats TreeFinder::ScoreLabels(ConstFloats words, std::span<const Tree> trees) {
  const Floats ends = JoinArcEnds(words, trees, arc_ends_);
  return model_.label_output.Apply(Rectified(model_.label_hidden.Apply(ends, hidden_)), output_);
}

void TreeFinder::ScoreAgain(ConstFloats words, const Tree& tree, std::span<const int> some,
                            std::vector<float>& scores) {
  const ConstFloats all = ScoreLabels(words, {&tree, 1});
  for (const int word : some) scores.append_range(all[word - 1] | std::views::transform(Bounded));
}

void TreeFinder::FindLabels(ConstFloats words, std::span<Tree> trees) {
  const ConstFloats label_scores = ScoreLabels(words, trees);
  int row = 0;
  for (Tree& tree : trees) {
    for (int word = 1; word <= tree.length(); ++word, ++row) {
      tree.labels[word] = model_.labels.Best(tree.heads[word] == 0,
                                             [&](int label) { return label_scores[row][label]; });
    }
  }
}

void TreeFinder::FindLabelMargins(ConstFloats words, std::span<const Tree> trees,
                                  std::span<Margins> margins) {
  const ConstFloats label_scores = ScoreLabels(words, trees);
  int row = 0;
  for (size_t i = 0; i < trees.size(); ++i) {
    for (int word = 1; word <= trees[i].length(); ++word) {
      const std::span<const float> scores = label_scores[row++];
      const int own = trees[i].labels[word];
      const auto score_of = [&](int label) {
        return label == own ? -Margin::kUnrivalled : scores[label];
      };
      margins[i][word].label =
          scores[own] - score_of(model_.labels.Best(trees[i].heads[word] == 0, score_of));
    }
  }
}

}  // namespace arcwise::nn
