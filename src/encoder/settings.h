#ifndef ARCWISE_ENCODER_SETTINGS_H_
#define ARCWISE_ENCODER_SETTINGS_H_

#include <string>

#include "nn/kernels/cells.h"
#include "nn/settings.h"

namespace arcwise::nn {

// What a net reads of each word.
struct InputSettings {
  bool lower = true;  // For a family to declare, if it will. Otherwise `spelling` keeps the case.
  bool spelling = false;
  bool morphology = false;
  int word_size = 1;
  int tag_size = 1;
  FileChoice embeddings;
  bool tune_embeddings = false;
  int embedding_words = 0;
  float spread = 0;
  float word_dropout = 0;
  float rare_dropout = 0;
  float bare = 0;

  void Declare(const SettingVisitor& visit);

  // Only those that a net without tags has.
  void DeclareWords(const SettingVisitor& visit);

  // Fails if the first vectors of any file are unusable.
  void CheckVectors() const;
};

// How a pretrained encoder is fine-tuned.
struct PretrainedSettings {
  std::string name;
  float rate = 0;
  float frozen = 0;
};

enum class EncoderKind { kRecurrent, kPretrained };

struct EncoderSettings : InputSettings, LayerSettings {
  EncoderKind encoder = EncoderKind::kRecurrent;
  PretrainedSettings pretrained;
  Cell cell = {};
  bool bidirectional = true;  // For a family to declare, if it will.

  int directions() const { return bidirectional ? 2 : 1; }

  void Declare(const SettingVisitor& visit);
  void DeclareLayers(const SettingVisitor& visit);

  // Instead of the others. It also declares those of `descent` that only fine-tuning has.
  void DeclarePretrained(const SettingVisitor& visit, DescentSettings& descent);

  // Fails, and quickly, if a file that the encoder starts from is missing or unusable.
  void CheckFiles() const;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_SETTINGS_H_
