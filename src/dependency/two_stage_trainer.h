#ifndef ARCWISE_DEPENDENCY_TWO_STAGE_TRAINER_H_
#define ARCWISE_DEPENDENCY_TWO_STAGE_TRAINER_H_

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dependency/labelling/labeller_trainer.h"
#include "dependency/two_stage.h"
#include "linear/perceptron.h"
#include "model/trainer.h"

namespace arcwise {

// The templates that a job is to use.
FeatureFile FeaturesFor(const ParserJob& job, const PerceptronSettings& settings,
                        const FeatureLanguage& language);

// Learns the first stage.
class HeadLearner {
 public:
  virtual ~HeadLearner() = default;

  // Learns from the job's sentences at `batch`, which `words` holds. Returns the mistakes made.
  virtual int Learn(int round, std::span<const int> batch, const WordTable& words) = 0;

  virtual std::string mistake_name() const = 0;
  virtual bool is_projective() const = 0;
  virtual std::vector<const Notation*> notations() const = 0;
  virtual std::vector<Perceptron*> perceptrons() = 0;

  // The random numbers of its own, if it draws any. With the perceptrons, they are all its state.
  virtual Random* random() { return nullptr; }
};

// Learns a TwoStageParser, with each stage on a thread of its own.
class TwoStageTrainer final : public Trainer {
 public:
  TwoStageTrainer(const ParserJob& job, const PerceptronSettings& settings,
                  const FeatureFile& features, std::unique_ptr<HeadLearner> head_learner);

  TrainingError TrainRound(int round) override;
  void Save(ArchiveWriter& writer) const override;
  void SaveState(ArchiveWriter& writer) const override;
  void LoadState(const Archive& state) override;

 private:
  WordNeeds NeedsOfHeads() const;
  double LearnHeads(int round);

  const ParserJob& job_;
  const PerceptronSettings& settings_;
  std::unique_ptr<HeadLearner> head_learner_;
  std::vector<Perceptron*> perceptrons_;
  WordClasses classes_;
  std::optional<LabellerTrainer> labeller_;
  std::string templates_;
  Random random_;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_TWO_STAGE_TRAINER_H_
