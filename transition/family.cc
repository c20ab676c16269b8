#include "transition/family.h"

#include "labelling/two_stage_trainer.h"
#include "transition/features.h"
#include "transition/move_finder.h"
#include "transition/move_learner.h"
#include "transition/search.h"

namespace arcwise {
namespace {

void Check(const Settings& settings) {
  CheckSearchSettings(settings);
  TransitionFeatures().Read(settings);
}

std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) {
  const FeatureFile features = FeaturesFor(job, TransitionFeatures());
  const auto new_learner = job.settings.Int("beam") == 1 ? NewGreedyLearner : NewBeamLearner;
  return std::make_unique<TwoStageTrainer>(job, features, new_learner(job, features));
}

std::unique_ptr<Parser> Load(const Archive& archive, const Settings& settings,
                             const Scheme& scheme) {
  const FeatureFile features = TransitionFeatures().Read(archive);
  return std::make_unique<TwoStageParser>(archive, settings, scheme, features,
                                          LoadMoveFinder(archive, settings, scheme, features));
}

}  // namespace

const Family& TransitionFamily() {
  // Defaults are for classic, fast and accurate.
  static const auto& family =
      *new Family{"transition",
                  PerceptronSettings({.epochs = {"10", "15", "15"},
                                      .batch = {"1", "16", "2"},
                                      .shuffle = {"yes", "yes", "yes"},
                                      .average = {"yes", "yes", "yes"},
                                      .margin = {"0", "45", "40"},
                                      .dropout = {"0", "0.05", "0.1"},
                                      .megabytes = {"0", "1", "2"}},
                                     {SystemSetting({"arc-standard", "arc-hybrid", "arc-hybrid"}),
                                      ExploreSetting({"0", "0.9", "0"}),
                                      BeamSetting({"1", "1", "12"}),
                                      {"beam-gap",
                                       Real{0, 1e9},
                                       {"1e9", "1e9", "130"},
                                       "in parsing, drop paths that score this far behind the best",
                                       true}}),
                  Check,
                  NewTrainer,
                  Load,
                  {{"transition:fast", {{91, 43}, {-1.09F, 2.06F, 1.45F, 0.21F}}},
                   {"transition:accurate", {{87, 44}, {-0.41F, 0.77F, 1.75F, 0.44F}}}}};
  return family;
}

}  // namespace arcwise
