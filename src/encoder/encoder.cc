#include "encoder/encoder.h"

#include "encoder/pretrained/pretrained.h"
#include "encoder/recurrent_encoder.h"

namespace arcwise::nn {

std::unique_ptr<const Encoder> Encoder::Load(const Archive& archive,
                                             const EncoderSettings& settings, Reads reads) {
  if (settings.encoder == EncoderKind::kPretrained) return LoadPretrainedEncoder(archive);
  return std::make_unique<RecurrentEncoder>(archive, settings, reads);
}

}  // namespace arcwise::nn
