#ifndef ARCWISE_DEPENDENCY_LABELLING_LABELLER_H_
#define ARCWISE_DEPENDENCY_LABELLING_LABELLER_H_

#include <array>
#include <span>
#include <vector>

#include "conll/tree.h"
#include "dependency/labelling/lowerer.h"
#include "dependency/labelling/sure_labels.h"
#include "dependency/labelling/tree_features.h"
#include "dependency/scheme.h"
#include "linear/feature_file.h"
#include "linear/linear_model.h"
#include "model/insight.h"

namespace arcwise {

// The classes of the label classifier: one for an arc that was lifted, then one for each label.
class LabelClasses {
 public:
  static constexpr int kLifted = 0;

  // With `lowers`, the trees to be labelled are projective ones that may hide crossing arcs.
  LabelClasses(const Scheme& scheme, bool lowers);

  // Always too many for a packed table, so that rows are padded.
  static int Count(const Scheme& scheme) {
    return std::max(scheme.labels().size() + 1, WeightTable::kMostPackedColumns + 1);
  }
  static int OfLabel(int label) { return label + 1; }
  static int LabelOf(int label_class) { return label_class - 1; }

  bool lowers() const { return lowers_; }

  // The class with the best score among those that the scheme allows below `head`.
  int Best(std::span<const float> scores, int head, bool may_be_lifted) const {
    return BestColumn(scores, biases_[head == 0 ? 1 : 0][may_be_lifted ? 1 : 0]);
  }

  // Whether lowering should take a closer look at a word whose best label has the class `best`.
  bool MayBeLifted(std::span<const float> scores, int head, int best) const {
    constexpr float kSuspicion = 40;
    return scores[kLifted] + kSuspicion + biases_[head == 0 ? 1 : 0][1][kLifted] >= scores[best];
  }

 private:
  bool lowers_;
  std::array<std::array<std::vector<float>, 2>, 2> biases_;
};

// Labels finished trees, where it can see the children and siblings of each word. Words that it
// suspects to have been lifted go to a Lowerer.
class Labeller {
 public:
  Labeller(const Archive& archive, const FeatureFile& features, const Scheme& scheme);

  WordNeeds needs() const { return labels_.needs() | lowering_.needs(); }
  size_t features() const { return labels_.features() + lowering_.features(); }

  // The workspace of one thread.
  class Worker {
   public:
    explicit Worker(const Labeller& labeller) : labeller_(labeller), lowerer_(labeller.lowering_) {}

    // There is a tree for each sentence of `words`. If there are margins too, sets those of the
    // labels.
    void Label(const WordTable& words, std::span<Tree> trees, std::span<Margins> margins = {});

    // As a TreeRepair::LabelScorer, for the tree of one of the sentences.
    void ScoreAgain(const WordTable& words, int sentence, const Tree& tree,
                    std::span<const int> some, std::vector<float>& scores);

   private:
    // Queues the words of one sentence whose labels are not sure, and labels the others.
    void AddArcs(const WordTable& words, int sentence, Tree& tree);

    // Labels the queued words. Of those that may have been lifted, it makes suspects.
    void LabelQueued(const WordTable& words, std::span<Tree> trees, std::span<Margins> margins);

    const Labeller& labeller_;
    TreeFeatures features_;
    Items items_{LabelNotation()};
    ClassScores scores_;
    Lowerer lowerer_;
    std::vector<Lowerer::Word> queued_;  // One for each item.
    std::vector<Lowerer::Word> suspects_;
  };

 private:
  int label_count_;
  LabelClasses classes_;
  SureLabels sure_;
  LinearModel labels_;
  LinearModel lowering_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_LABELLING_LABELLER_H_
