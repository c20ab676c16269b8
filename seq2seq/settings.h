#ifndef ARCWISE_SEQ2SEQ_SETTINGS_H_
#define ARCWISE_SEQ2SEQ_SETTINGS_H_

#include "encoder/settings.h"

namespace arcwise::nn {

enum class AttentionKind { kNone, kBahdanau, kLuongDot, kLuongGeneral };

// How a tree is written as a sequence.
struct Linearization {
  bool prune = true;
  bool normalize_tags = true;
  bool closing_labels = true;
};

struct Seq2SeqSettings : DescentSettings, EncoderSettings, Linearization {
  AttentionKind attention = {};
  int symbol_size = 1;
  float teacher_forcing = 1;
  bool reverse = false;
  bool constrain = true;
  int beam = 1;

  void Declare(const SettingVisitor& visit);
};

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_SETTINGS_H_
