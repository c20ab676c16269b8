#ifndef ARCWISE_CLASSIFIER_NET_LEARNER_H_
#define ARCWISE_CLASSIFIER_NET_LEARNER_H_

#include <optional>
#include <span>
#include <vector>

#include "classifier/net.h"
#include "encoder/encoder_trainer.h"
#include "nn/layers/feed_forward.h"

namespace arcwise::nn {

// The layers of a text classifier, for one thread of training.
class TextNetLearner {
 public:
  TextNetLearner(Parameters& parameters, const TextNetSettings& settings,
                 const EncoderTrainer& encoder, int labels);

  // Adds the gradient of the texts at some indexes, and returns their loss.
  double Learn(std::span<const Sentence> texts, std::span<const int> labels,
               std::span<const int> batch, Random& random);

 private:
  std::unique_ptr<EncoderNet> encoder_;
  std::optional<Dense> attention_;
  Pooling pooling_;
  std::optional<HiddenLayer> hidden_;
  Dense output_;
  std::vector<Word> words_;
  std::vector<int> lengths_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_CLASSIFIER_NET_LEARNER_H_
