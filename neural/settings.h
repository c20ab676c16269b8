#ifndef ARCWISE_NEURAL_SETTINGS_H_
#define ARCWISE_NEURAL_SETTINGS_H_

#include "dependency/search/search.h"
#include "encoder/settings.h"
#include "nn/kernels/elementwise.h"

namespace arcwise::nn {

// A transition-based parser whose moves a feed-forward net scores.
struct WindowSettings : DescentSettings, InputSettings, LayerSettings, SearchSettings {
  enum class Places { kChenManning, kCompact };
  enum class Labeller { kNet, kPerceptron };

  Places window = {};
  Activation activation = {};
  Labeller labeller = {};
  bool constraints = false;
  int precompute = 0;

  void Declare(const SettingVisitor& visit);
};

// A graph-based parser and a tagger, over one encoder.
struct BiaffineSettings : DescentSettings, EncoderSettings {
  enum class Decoder { kEisner, kChuLiuEdmonds };

  int arc_size = 1;
  Decoder decoder = {};
  float crossing_margin = 0;
  bool constraints = false;
  float untagged = 0;
  float consistency = 0;

  // With a recurrent encoder.
  void Declare(const SettingVisitor& visit);

 protected:
  void DeclareTrees(const SettingVisitor& visit);
};

// Its encoder reads no tags, so it learns to predict those of every sentence.
struct PretrainedBiaffineSettings : BiaffineSettings {
  void Declare(const SettingVisitor& visit);
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_SETTINGS_H_
