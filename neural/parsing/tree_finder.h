#ifndef ARCWISE_NEURAL_PARSING_TREE_FINDER_H_
#define ARCWISE_NEURAL_PARSING_TREE_FINDER_H_

#include <memory>
#include <span>
#include <vector>

#include "conll/tree.h"
#include "dependency/decoding/decoder.h"
#include "dependency/decoding/observers.h"
#include "dependency/scheme.h"
#include "neural/parsing/label_choice.h"
#include "neural/settings.h"
#include "nn/linear.h"

namespace arcwise::nn {

// The trained layers that score arcs and labels over encoded words. They are immutable.
struct TreeModel {
  TreeModel(const Archive& archive, const BiaffineSettings& settings, const Scheme& scheme,
            int encoding);

  int size;
  Linear dependents;
  Linear heads;
  Linear queries;  // Biaffine has the formula.
  Linear label_hidden;
  Linear label_output;
  LabelChoice labels;
  bool single_root;
  bool may_cross;
  float crossing_margin;
};

// Runs those layers and a decoder for one thread.
class TreeFinder {
 public:
  explicit TreeFinder(const TreeModel& model) : model_(model) {}

  // The trees come with their lengths, and are filled in. `words` has a row for each of their
  // words.
  void Find(Linear::Input& words, std::span<Tree> trees, const PieceObserver& observer);

  // Sets the margins of the labels that the same trees now have.
  void FindLabelMargins(ConstFloats words, std::span<const Tree> trees, std::span<Margins> margins);

  // As a TreeRepair::LabelScorer, given the rows of one tree's words.
  void ScoreAgain(ConstFloats words, const Tree& tree, std::span<const int> some,
                  std::vector<float>& scores);

 private:
  void ScoreArcs(ConstFloats queries, ConstFloats keys);
  void Decode();
  ConstFloats ScoreLabels(ConstFloats words, std::span<const Tree> trees);
  void FindLabels(ConstFloats words, std::span<Tree> trees);

  const TreeModel& model_;
  std::unique_ptr<Decoder> eisner_ = NewEisnerDecoder();
  std::unique_ptr<Decoder> chu_liu_edmonds_ = NewChuLiuEdmondsDecoder();
  Linear::Workspace hidden_;
  Linear::Workspace keys_;
  Linear::Workspace output_;
  Matrix transposed_keys_;
  Matrix products_;
  ArcScores scores_;
  std::vector<int> piece_heads_;
  std::vector<int> projective_heads_;
  Matrix arc_ends_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_TREE_FINDER_H_
