#ifndef ARCWISE_LABELLING_TWO_STAGE_TRAINER_H_
#define ARCWISE_LABELLING_TWO_STAGE_TRAINER_H_

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "labelling/labeller_trainer.h"
#include "labelling/two_stage.h"
#include "learning/perceptron.h"
#include "model/trainer.h"

namespace arcwise {

// The defaults of the settings that both perceptron families have.
struct PerceptronDefaults {
  Setting::Defaults epochs, batch, shuffle, average, margin, dropout, megabytes;
};

// Those settings, followed by the family's own.
std::vector<Setting> PerceptronSettings(const PerceptronDefaults& defaults,
                                        std::initializer_list<Setting> own);

Perceptron::Options PerceptronOptions(const Settings& settings);

// The templates that a job is to use.
FeatureFile FeaturesFor(const TrainingJob& job, const FeatureLanguage& language);

// Learns the first stage.
class HeadLearner {
 public:
  virtual ~HeadLearner() = default;

  // Learns from the job's sentences at `batch`, which `words` holds. Returns the mistakes made.
  virtual int Learn(int epoch, std::span<const int> batch, const WordTable& words) = 0;

  virtual std::string mistake_name() const = 0;
  virtual bool is_projective() const = 0;
  virtual std::vector<const Notation*> notations() const = 0;
  virtual std::vector<Perceptron*> perceptrons() = 0;
};

// Learns a TwoStageParser, with each stage on a thread of its own.
class TwoStageTrainer final : public Trainer {
 public:
  TwoStageTrainer(const TrainingJob& job, const FeatureFile& features,
                  std::unique_ptr<HeadLearner> head_learner);

  TrainingError TrainEpoch(int epoch) override;
  void Save(ArchiveWriter& writer) const override;

 private:
  WordNeeds NeedsOfHeads() const;
  double LearnHeads(int epoch);

  const TrainingJob& job_;
  std::unique_ptr<HeadLearner> head_learner_;
  std::vector<Perceptron*> perceptrons_;
  WordClasses classes_;
  std::optional<LabellerTrainer> labeller_;
  std::string templates_;
  Random random_;
};

}  // namespace arcwise

#endif  // ARCWISE_LABELLING_TWO_STAGE_TRAINER_H_
