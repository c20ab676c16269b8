#ifndef ARCWISE_CLASSIFIER_LINEAR_H_
#define ARCWISE_CLASSIFIER_LINEAR_H_

#include <memory>

#include "classification/classifier.h"
#include "model/settings.h"

namespace arcwise {

// A linear support vector machine on the TF-IDF of words, pairs of words and character n-grams.
struct LinearSettings : TrainingSettings {
  bool pairs = true;
  int char_ngrams = 0;
  float char_weight = 0;
  float cost = 1;
  float balance = 0;

  void Declare(const SettingVisitor& visit);
};

// The arguments outlive what these make.
std::unique_ptr<Trainer> NewLinearTrainer(const TrainingJob& job, const LinearSettings& settings);
std::unique_ptr<const Classifier> LoadLinearClassifier(const Archive& archive,
                                                       const LinearSettings& settings);

}  // namespace arcwise

#endif  // ARCWISE_CLASSIFIER_LINEAR_H_
