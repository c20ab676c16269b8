#include "graph/family.h"

#include "base/error.h"
#include "graph/arc_scorer.h"
#include "graph/graph_finder.h"
#include "graph/learner.h"

namespace arcwise {
namespace {

class GraphMethod final : public MethodWith<GraphSettings, ParserMethod> {
 public:
  void Check() const override {
    if (settings().order == 2 && settings().decoder != Decoding::kEisner)
      FailUsage("second-order decoding is projective; use --decoder eisner or --order 1");
    GraphFeatures().Read(settings().features);
  }

  bool obeys_constraints() const override { return settings().constraints; }

  std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const override {
    const FeatureFile features = FeaturesFor(job, settings(), GraphFeatures());
    return std::make_unique<TwoStageTrainer>(job, settings(), features,
                                             NewGraphLearner(job, settings(), features));
  }

  std::unique_ptr<Parser> LoadParser(const Archive& archive, const Scheme& scheme) const override {
    const FeatureFile features = GraphFeatures().Read(archive);
    return std::make_unique<TwoStageParser>(archive, settings(), scheme, features,
                                            LoadGraphFinder(archive, settings(), scheme, features));
  }
};

}  // namespace

const Family& GraphFamily() {
  const std::string classic(PerceptronSettings::kClassicDefaults);
  const std::string rich = Concat(PerceptronSettings::kRichDefaults,
                                  "epochs=9 batch=1 margin=30 dropout=0.05 decoder=eisner ");
  static const auto& family =
      *new Family{"graph",
                  kDependencyTask,
                  "fast",
                  {{"classic", NewMethod<GraphMethod>,
                    classic + "epochs=5 shuffle=no average=no decoder=undirected order=1"},
                   {"fast", NewMethod<GraphMethod>, rich + "order=1 megabytes=2"},
                   {"accurate", NewMethod<GraphMethod>, rich + "order=2 megabytes=1", false}}};
  return family;
}

}  // namespace arcwise
