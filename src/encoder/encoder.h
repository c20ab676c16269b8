#ifndef ARCWISE_ENCODER_ENCODER_H_
#define ARCWISE_ENCODER_ENCODER_H_

#include <memory>
#include <span>

#include "conll/sentence.h"
#include "encoder/settings.h"
#include "model/predictor.h"
#include "nn/linear.h"

namespace arcwise::nn {

// Gives each word a vector that knows its sentence. It knows nothing of trees, and is immutable.
class Encoder {
 public:
  // For one thread. It must not outlive its encoder.
  class Worker {
   public:
    virtual ~Worker() = default;

    // A row for each word, sentence after sentence. It is quickest on sentences of like length, but
    // no sentence's rows depend on the others.
    virtual Linear::Input& Encode(std::span<const Sentence* const> sentences) = 0;
  };

  // A pretrained encoder reads words alone in any case.
  enum class Reads { kWordsAndTags, kWordsAlone };

  // The archive outlives the encoder.
  static std::unique_ptr<const Encoder> Load(const Archive& archive,
                                             const EncoderSettings& settings, Reads reads);

  virtual ~Encoder() = default;

  // Of a word's vector.
  virtual int size() const = 0;

  virtual std::unique_ptr<Worker> NewWorker() const = 0;
  virtual Predictor::Description Describe() const = 0;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_ENCODER_H_
