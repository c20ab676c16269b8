#ifndef ARCWISE_ENCODER_PRETRAINED_PRETRAINED_H_
#define ARCWISE_ENCODER_PRETRAINED_PRETRAINED_H_

#include <memory>

#include "encoder/encoder_trainer.h"

namespace arcwise::nn {

// A word's vector is that of its first subword in the last layer of a transformer.
std::unique_ptr<const Encoder> LoadPretrainedEncoder(const Archive& archive);

// Starts from the encoder of the job's starting model, or else from the one that the settings name.
std::unique_ptr<EncoderTrainer> NewFineTuner(const EncoderTrainer::Job& job);

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_PRETRAINED_PRETRAINED_H_
