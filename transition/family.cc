#include "transition/family.h"

#include "dependency/search/search.h"
#include "dependency/two_stage_trainer.h"
#include "transition/features.h"
#include "transition/move_finder.h"
#include "transition/move_learner.h"

namespace arcwise {
namespace {

class TransitionMethod final : public MethodWith<TransitionSettings, ParserMethod> {
 public:
  void Check() const override {
    settings().Check();
    TransitionFeatures().Read(settings().features);
  }

  bool obeys_constraints() const override { return settings().constraints; }

  std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const override {
    const FeatureFile features = FeaturesFor(job, settings(), TransitionFeatures());
    const auto new_learner = settings().beam == 1 ? NewGreedyLearner : NewBeamLearner;
    return std::make_unique<TwoStageTrainer>(job, settings(), features,
                                             new_learner(job, settings(), features));
  }

  std::unique_ptr<Parser> LoadParser(const Archive& archive, const Scheme& scheme) const override {
    const FeatureFile features = TransitionFeatures().Read(archive);
    return std::make_unique<TwoStageParser>(archive, settings(), scheme, features,
                                            LoadMoveFinder(archive, settings(), scheme, features));
  }
};

}  // namespace

const Family& TransitionFamily() {
  const std::string classic(PerceptronSettings::kClassicDefaults);
  const std::string rich =
      Concat(PerceptronSettings::kRichDefaults, "epochs=15 system=arc-hybrid ");
  static const auto& family = *new Family{
      "transition",
      kDependencyTask,
      "fast",
      {{"classic", NewMethod<TransitionMethod>,
        classic +
            "epochs=10 shuffle=yes average=yes system=arc-standard explore=0 beam=1 beam-gap=1e9"},
       {"fast", NewMethod<TransitionMethod>,
        rich + "batch=16 margin=45 dropout=0.05 megabytes=1 explore=0.9 beam=1 beam-gap=1e9"},
       {"accurate", NewMethod<TransitionMethod>,
        rich + "batch=2 margin=40 dropout=0.1 megabytes=2 explore=0 beam=12 beam-gap=130", false}}};
  return family;
}

}  // namespace arcwise
