#ifndef ARCWISE_CLASSIFICATION_TRAINING_LABELS_H_
#define ARCWISE_CLASSIFICATION_TRAINING_LABELS_H_

#include <vector>

#include "model/archive.h"
#include "model/trainer.h"
#include "model/vocabulary.h"

namespace arcwise {

// The labels of a job: those of any starting model, and then the new ones in alphabetical order.
struct TrainingLabels {
  explicit TrainingLabels(const TrainingJob& job);

  // How many times rarer than an average one a label is, to the power of `balance`. The fewer the
  // texts, the more a model leans on the commonest labels, so the power then rises to twice that.
  float Favour(int label, float balance) const;

  // With the logarithm of each label's favour as its offset (Menon et al. 2021), and with its
  // probability for a blank text.
  void Save(ArchiveWriter& writer, float balance) const;

  Vocabulary names;
  std::vector<int> counts;        // In the gold data.
  std::vector<int> blank_counts;  // Among its blank texts.
};

}  // namespace arcwise

#endif  // ARCWISE_CLASSIFICATION_TRAINING_LABELS_H_
