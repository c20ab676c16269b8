#ifndef ARCWISE_CLASSIFIER_NET_H_
#define ARCWISE_CLASSIFIER_NET_H_

#include <memory>
#include <optional>

#include "classification/classifier.h"
#include "classification/word_splitter.h"
#include "classifier/pooling.h"
#include "conll/sentence.h"
#include "encoder/settings.h"
#include "nn/kernels/elementwise.h"

namespace arcwise::nn {

// Each net is an encoder, pooling, perhaps a hidden layer, and a softmax.
struct TextNetSettings : DescentSettings, EncoderSettings {
  PoolKind pool = PoolKind::kMax;
  std::optional<Activation> activation;  // Of the hidden layer, if there is one.
  float balance = 0;

 protected:
  void DeclareTraining(const SettingVisitor& visit);
};

// Its encoder has no layers.
struct DenseSettings : TextNetSettings {
  void Declare(const SettingVisitor& visit);
};

struct RecurrentSettings : TextNetSettings {
  void Declare(const SettingVisitor& visit);
};

struct PretrainedTextSettings : TextNetSettings {
  void Declare(const SettingVisitor& visit);
};

// The words that a net reads: at least one, and of a long text those at its start and its end.
Sentence WordsForNet(std::string_view text, EncoderKind encoder, WordSplitter& splitter);

// The arguments outlive what these make.
std::unique_ptr<Trainer> NewTextNetTrainer(const TrainingJob& job, const TextNetSettings& settings);
std::unique_ptr<const Classifier> LoadTextNet(const Archive& archive,
                                              const TextNetSettings& settings);

}  // namespace arcwise::nn

#endif  // ARCWISE_CLASSIFIER_NET_H_
