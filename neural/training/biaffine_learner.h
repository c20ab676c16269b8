#ifndef ARCWISE_NEURAL_TRAINING_BIAFFINE_LEARNER_H_
#define ARCWISE_NEURAL_TRAINING_BIAFFINE_LEARNER_H_

#include <span>
#include <vector>

#include "dependency/parser_method.h"
#include "encoder/encoder_trainer.h"
#include "model/trainer.h"
#include "neural/training/heads.h"

namespace arcwise::nn {

// Teaches one encoder arcs, labels and tags together. It hides the tags of some sentences, and
// learns to predict them from those alone, since elsewhere it could copy them.
class BiaffineLearner {
 public:
  // `tag_values` has a vocabulary for each of kTagColumns, or none. All outlive the learner.
  BiaffineLearner(const ParserJob& job, const BiaffineSettings& settings, Parameters& parameters,
                  const EncoderTrainer& encoder, std::span<const Vocabulary> tag_values);

  // Adds the gradient of the sentences at `batch` to the layers', and returns their loss.
  double Learn(std::span<const int> batch, Random& random);

 private:
  void Read(std::span<const int> batch, Random random);

  const ParserJob& job_;
  float untagged_;
  float bare_;
  int copies_;  // Of each sentence in a batch.
  std::unique_ptr<EncoderNet> encoder_;
  ArcHead arcs_;
  LabelHead labels_;
  std::vector<TagHead> tags_;

  std::vector<Word> shown_;
  std::vector<int> lengths_;
  std::vector<Tree> trees_;
  std::vector<int> rows_to_tag_;
  std::vector<Word> words_to_tag_;
  Matrix d_words_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_TRAINING_BIAFFINE_LEARNER_H_
