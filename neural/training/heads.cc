#include "neural/training/heads.h"

#include "dependency/decoding/pieces.h"
#include "neural/input/arc_ends.h"
#include "nn/layers/loss.h"

namespace arcwise::nn {
namespace {

HiddenLayer NewHiddenLayer(Parameters& parameters, const BiaffineSettings& settings,
                           const std::string& name, int inputs) {
  return {Dense(parameters, name, inputs, settings.arc_size),
          Nonlinearity(Activation::kRelu, settings.dropout / 2)};
}

// SoftmaxLoss() for each word of the trees, where the right choice is its head or its label.
double TreeLoss(Floats scores, std::span<const Tree> gold, std::vector<int> Tree::* right) {
  double loss = 0;
  int row = 0;
  for (const Tree& tree : gold) {
    for (int word = 1; word <= tree.length(); ++word) {
      loss += SoftmaxLoss(scores[row++], (tree.*right)[word]);
    }
  }
  return loss;
}

}  // namespace

ArcHead::ArcHead(Parameters& parameters, const BiaffineSettings& settings, int encoding)
    : consistency_(settings.consistency),
      dependents_(NewHiddenLayer(parameters, settings, "arcs/dependents", encoding)),
      heads_(NewHiddenLayer(parameters, settings, "arcs/heads", encoding)),
      biaffine_(parameters, "arcs/queries", settings.arc_size) {}

double ArcHead::Learn(ConstFloats words, std::span<const Tree> gold, Random& random,
                      Floats d_words) {
  lengths_.clear();
  pieces_.clear();
  for (const Tree& tree : gold) {
    ForEachPiece(tree.length(), [&](Piece piece) {
      pieces_.push_back({piece.Cut(tree.heads), {}});
      lengths_.push_back(piece.length);
    });
  }
  const Floats dependents = dependents_.Forward(words, random);
  const Floats scores = biaffine_.Forward(dependents, heads_.Forward(words, random), lengths_);
  const double loss = TreeLoss(scores, pieces_, &Tree::heads);
  DrawTwinsTogether(scores, consistency_);

  const Biaffine::Gradients gradients = biaffine_.Backward(scores);
  AddTo(dependents_.Backward(gradients.dependents), d_words);
  AddTo(heads_.Backward(gradients.heads), d_words);
  return loss;
}

LabelHead::LabelHead(Parameters& parameters, const BiaffineSettings& settings, int encoding,
                     int labels)
    : consistency_(settings.consistency),
      hidden_(NewHiddenLayer(parameters, settings, "labels/hidden", 2 * encoding)),
      output_(Dense::Classifier(parameters, "labels/output", settings.arc_size, labels)) {}

double LabelHead::Learn(ConstFloats words, std::span<const Tree> gold, Random& random,
                        Floats d_words) {
  const Floats scores =
      output_.Forward(hidden_.Forward(JoinArcEnds(words, gold, arc_ends_), random));
  const double loss = TreeLoss(scores, gold, &Tree::labels);
  DrawTwinsTogether(scores, consistency_);

  const Floats d_ends = hidden_.Backward(output_.Backward(scores));
  const Floats d_heads = d_ends.Columns(words.columns, words.columns);
  AddTo(d_ends.Columns(0, words.columns), d_words);
  ForEachArcRow(gold, [&](int row, int head) { AddTo(d_heads[row], d_words[head]); });
  return loss;
}

TagHead::TagHead(Parameters& parameters, const BiaffineSettings& settings, const TagColumn& column,
                 const Vocabulary& values, int encoding)
    : consistency_(settings.consistency),
      cell_(column.cell),
      values_(values),
      output_(Dense::Classifier(parameters, std::string(column.name), encoding, values.size())) {}

double TagHead::Learn(ConstFloats words, std::span<const int> rows, std::span<const Word> gold,
                      Floats d_words) {
  if (rows.empty()) return 0;
  const Floats scores = output_.Forward(Gather(words, rows, input_));
  double loss = 0;
  for (int i = 0; i < scores.rows; ++i)
    loss += SoftmaxLoss(scores[i], values_.Find(gold[i].*cell_));
  DrawTwinsTogether(scores, consistency_);

  const Floats d_input = output_.Backward(scores);
  for (int i = 0; i < scores.rows; ++i) AddTo(d_input[i], d_words[rows[i]]);
  return loss;
}

}  // namespace arcwise::nn
