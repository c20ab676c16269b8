#ifndef ARCWISE_NEURAL_TRAINING_HEADS_H_
#define ARCWISE_NEURAL_TRAINING_HEADS_H_

#include <span>
#include <vector>

#include "conll/tree.h"
#include "model/vocabulary.h"
#include "neural/input/tag_columns.h"
#include "neural/settings.h"
#include "neural/training/biaffine.h"

// What stands on the encoder in training. Each Learn() takes a row for each encoded word, adds the
// gradient of its loss to the parameters' and to `d_words`, and returns the loss. With the
// setting "consistency", the second half of the words are twins of the first.

namespace arcwise::nn {

// The arc scores of TreeModel. Each word picks its head by a softmax, whether or not trees result.
class ArcHead {
 public:
  ArcHead(Parameters& parameters, const BiaffineSettings& settings, int encoding);
  double Learn(ConstFloats words, std::span<const Tree> gold, Random& random, Floats d_words);

 private:
  float consistency_;
  HiddenLayer dependents_;
  HiddenLayer heads_;
  Biaffine biaffine_;
  std::vector<Tree> pieces_;
  std::vector<int> lengths_;
};

// The label scores of TreeModel, learned on the gold arcs.
class LabelHead {
 public:
  LabelHead(Parameters& parameters, const BiaffineSettings& settings, int encoding, int labels);
  double Learn(ConstFloats words, std::span<const Tree> gold, Random& random, Floats d_words);

 private:
  float consistency_;
  HiddenLayer hidden_;
  Dense output_;
  Matrix arc_ends_;
};

// The scores of one column of tags.
class TagHead {
 public:
  // The vocabulary outlives the head.
  TagHead(Parameters& parameters, const BiaffineSettings& settings, const TagColumn& column,
          const Vocabulary& values, int encoding);

  // Learns from the words at `rows`, whose true tags are in `gold`, in the same order.
  double Learn(ConstFloats words, std::span<const int> rows, std::span<const Word> gold,
               Floats d_words);

 private:
  float consistency_;
  std::string_view Word::* cell_;
  const Vocabulary& values_;
  Dense output_;
  Matrix input_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_TRAINING_HEADS_H_
