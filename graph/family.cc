#include "graph/family.h"

#include "base/error.h"
#include "graph/arc_scorer.h"
#include "graph/graph_finder.h"
#include "graph/learner.h"

namespace arcwise {
namespace {

void Check(const Settings& settings) {
  if (settings.Int("order") == 2 && settings.Text("decoder") != "eisner") {
    FailUsage("second-order decoding is projective; use --decoder eisner or --order 1");
  }
  GraphFeatures().Read(settings);
}

std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) {
  const FeatureFile features = FeaturesFor(job, GraphFeatures());
  return std::make_unique<TwoStageTrainer>(job, features, NewGraphLearner(job, features));
}

std::unique_ptr<Parser> Load(const Archive& archive, const Settings& settings,
                             const Scheme& scheme) {
  const FeatureFile features = GraphFeatures().Read(archive);
  return std::make_unique<TwoStageParser>(archive, settings, scheme, features,
                                          LoadGraphFinder(archive, settings, scheme, features));
}

}  // namespace

const Family& GraphFamily() {
  // Defaults are for classic, fast and accurate.
  static const auto& family = *new Family{
      "graph",
      PerceptronSettings(
          {.epochs = {"5", "9", "9"},
           .batch = {"1", "1", "1"},
           .shuffle = {"no", "yes", "yes"},
           .average = {"no", "yes", "yes"},
           .margin = {"0", "30", "30"},
           .dropout = {"0", "0.05", "0.05"},
           .megabytes = {"0", "2", "1"}},
          {{"decoder",
            OneOf{"undirected|eisner|chu-liu-edmonds"},
            {"undirected", "eisner", "eisner"},
            "how the best tree is found"},
           {"order", Whole{1, 2}, {"1", "1", "2"}, "2 also scores siblings and grandparents"}}),
      Check,
      NewTrainer,
      Load,
      {{"graph:fast", {{52, 41}, {-0.70F, 0.96F, 1.68F, 0.63F}}},
       {"graph:accurate", {{50, 41}, {-0.55F, 0.75F, 1.78F, 0.74F}}}}};
  return family;
}

}  // namespace arcwise
