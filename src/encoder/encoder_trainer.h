#ifndef ARCWISE_ENCODER_ENCODER_TRAINER_H_
#define ARCWISE_ENCODER_ENCODER_TRAINER_H_

#include <memory>
#include <span>
#include <vector>

#include "encoder/encoder.h"
#include "model/trainer.h"
#include "nn/layers/parameters.h"

namespace arcwise::nn {

// The net of an Encoder, for one thread of training. It follows the conventions of feed_forward.h.
class EncoderNet {
 public:
  virtual ~EncoderNet() = default;

  virtual int size() const = 0;

  // `words` holds sentences of these lengths, one after the other. The result has a row for each.
  virtual Floats Forward(std::span<const Word> words, std::span<const int> lengths,
                         Random& random) = 0;
  virtual void Backward(Floats d_output) = 0;
};

// What the nets of one encoder share while it is trained.
class EncoderTrainer {
 public:
  // All of it outlives the trainer.
  struct Job {
    const TrainingJob& training;
    std::span<const Sentence> sentences;  // Of the first round, and not to be read later.
    const EncoderSettings& settings;
    const DescentSettings& descent;
    Encoder::Reads reads;
    Parameters& parameters;
  };

  static std::unique_ptr<EncoderTrainer> New(const Job& job);

  virtual ~EncoderTrainer() = default;

  // It must not outlive the trainer.
  virtual std::unique_ptr<EncoderNet> NewNet() const = 0;

  // For Descent::set_sizes(). Empty if words are what takes the time.
  virtual std::vector<int> Sizes(std::span<const Sentence> /*sentences*/) const { return {}; }

  // What Encoder::Load() needs beside the parameters.
  virtual void Save(ArchiveWriter& writer) const = 0;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_ENCODER_TRAINER_H_
