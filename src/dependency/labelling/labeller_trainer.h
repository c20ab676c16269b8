#ifndef ARCWISE_DEPENDENCY_LABELLING_LABELLER_TRAINER_H_
#define ARCWISE_DEPENDENCY_LABELLING_LABELLER_TRAINER_H_

#include <span>
#include <vector>

#include "dependency/labelling/labeller.h"
#include "dependency/parser_method.h"
#include "linear/batches.h"
#include "linear/perceptron.h"

namespace arcwise {

// Learns a Labeller from the gold trees. It shares nothing with the training of the parser, so the
// two can run side by side.
class LabellerTrainer {
 public:
  struct Options {
    bool projective;  // Whether the parser gives only projective trees.
    float megabytes;  // As for Perceptron.
    float bare;       // As for Batching.
  };

  // The job and the classes outlive the trainer.
  LabellerTrainer(const ParserJob& job, const TrainingSettings& settings,
                  const WordClasses& word_classes, const FeatureFile& features,
                  const Options& options);

  void TrainRound();
  void Save(ArchiveWriter& writer) const;
  void SaveState(ArchiveWriter& writer) const;
  void LoadState(const Archive& state);

 private:
  // The heads that a perfect parser would give.
  std::vector<int> ParsedHeads(const Tree& gold) const;

  void CountSureLabels();

  void LearnTree(const Tree& gold, std::span<const int> parsed);

  // Returns the scores of the words, valid until anything else is learned.
  ClassScores& LearnLabels(const Tree& gold, std::span<const int> heads, std::span<const int> words,
                           bool may_be_lifted);
  void LearnLowering(int word, int head);

  const ParserJob& job_;
  Options options_;
  LabelClasses classes_;
  Perceptron labels_;
  Perceptron lowering_;

  Random random_;
  WordTable words_;
  SureLabels::Counter sure_;
  TreeFeatures features_;
  Items items_{LabelNotation()};
  ClassScores scores_;
  std::vector<Correction> corrections_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_LABELLING_LABELLER_TRAINER_H_
