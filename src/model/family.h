#ifndef ARCWISE_MODEL_FAMILY_H_
#define ARCWISE_MODEL_FAMILY_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include "model/predictor.h"
#include "model/settings.h"
#include "model/trainer.h"

namespace arcwise {

// One way to train and load a model, with a value for each of its settings.
class Method {
 public:
  virtual ~Method() = default;

  // Shows the visitor each setting, with the member that holds its value.
  virtual void Declare(const SettingVisitor& visit) = 0;
  virtual const TrainingSettings& training() const = 0;

  // Fails as bad usage if settings that are each in range do not go together, and as bad input if a
  // file that they name is unusable. It is called before any data is read, so it must be quick.
  virtual void Check() const {}

  // The method outlives what these make, as does the archive, in which nothing is trusted.
  virtual std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) const = 0;
  virtual std::unique_ptr<const Predictor> Load(const Archive& archive) const = 0;
};

// A method whose settings are a struct that derives from TrainingSettings and has a Declare().
template <typename Settings, typename Base = Method>
class MethodWith : public Base {
 public:
  void Declare(const SettingVisitor& visit) final { settings_.Declare(visit); }
  const TrainingSettings& training() const final { return settings_; }
  const Settings& settings() const { return settings_; }

 private:
  Settings settings_;
};

template <typename Kind>
std::unique_ptr<Method> NewMethod() {
  return std::make_unique<Kind>();
}

// A method with a default for each of its settings.
struct Preset {
  std::string_view name;
  std::unique_ptr<Method> (*new_method)();
  std::string defaults;     // As in "epochs=5 shuffle=no". Of two for one setting, the last counts.
  bool is_compared = true;  // Whether `compare` runs it unasked. The slow ones it does not.
};

// Related ways to do one task. A family is never destroyed, as threads may use it during exit.
struct Family {
  std::string_view name;
  std::string_view task;
  std::string_view default_preset;
  std::vector<Preset> presets;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_FAMILY_H_
