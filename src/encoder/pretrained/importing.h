#ifndef ARCWISE_ENCODER_PRETRAINED_IMPORTING_H_
#define ARCWISE_ENCODER_PRETRAINED_IMPORTING_H_

#include <string>

#include "model/archive.h"

namespace arcwise::nn {

// `name` is a folder of Hugging Face's files, or the name of a model in its cache.

// Fails, and quickly, if the encoder is absent or of a kind that is not supported.
void CheckEncoder(const std::string& name);

// The encoder as a model holds it, for Transformer and Subwords. Only its embeddings and the
// `frozen` share of its layers are ever quantised, since the rest are yet to be trained.
Archive ImportEncoder(const std::string& name, float frozen, bool quantize);

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_PRETRAINED_IMPORTING_H_
