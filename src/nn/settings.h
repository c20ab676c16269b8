#ifndef ARCWISE_NN_SETTINGS_H_
#define ARCWISE_NN_SETTINGS_H_

#include "model/settings.h"

namespace arcwise::nn {

enum class OptimizerKind { kAdaGrad, kAdam, kMuon, kSgd };
enum class Schedule { kConstant, kLinear };

inline constexpr Real kDropoutRate = {0, 0.9};
inline constexpr Setting kDropoutSetting = {"dropout", kDropoutRate,
                                            "share of the hidden units dropped", kAdjustable};

// How any net is trained and stored.
struct DescentSettings : TrainingSettings {
  OptimizerKind optimizer = {};
  float rate = 0;
  Schedule schedule = {};
  float decay = 0;
  int batch_words = 1;
  int shards = 1;
  bool quantize = false;
  int epoch_words = 0;  // For a family to declare, if it will.

  void Declare(const SettingVisitor& visit);
};

// A stack of hidden layers.
struct LayerSettings {
  int hidden = 1;
  int layers = 1;
  float dropout = 0;
  float input_dropout = 0;

  void Declare(const SettingVisitor& visit);

  // All but the number of layers.
  void DeclareUnits(const SettingVisitor& visit);
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_SETTINGS_H_
