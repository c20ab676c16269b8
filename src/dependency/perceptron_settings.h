#ifndef ARCWISE_DEPENDENCY_PERCEPTRON_SETTINGS_H_
#define ARCWISE_DEPENDENCY_PERCEPTRON_SETTINGS_H_

#include "linear/perceptron.h"
#include "model/settings.h"
#include "model/trainer.h"

namespace arcwise {

// The settings that both perceptron families have.
struct PerceptronSettings : TrainingSettings {
  // Those of the textbooks, and those that the other presets share.
  static constexpr std::string_view kClassicDefaults =
      "patience=0 seed=1 features=classic labels=no constraints=no batch=1 adaptive=no margin=0 "
      "dropout=0 bare=0 "
      "megabytes=0 ";
  static constexpr std::string_view kRichDefaults =
      "patience=0 seed=1 features=rich labels=yes constraints=yes shuffle=yes average=yes "
      "adaptive=yes bare=0.1 ";

  FileChoice features;
  bool labels = false;
  bool constraints = false;
  int batch = 1;
  bool shuffle = false;
  bool average = false;
  bool adaptive = false;
  float margin = 0;
  float dropout = 0;
  float bare = 0;
  float megabytes = 0;

  void Declare(const SettingVisitor& visit);
  Perceptron::Options options(const TrainingJob& job) const {
    return {average, adaptive, dropout, megabytes, job.rounds, job.silver != nullptr};
  }
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_PERCEPTRON_SETTINGS_H_
