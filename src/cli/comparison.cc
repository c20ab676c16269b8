#include "cli/comparison.h"

#include <algorithm>
#include <limits>
#include <map>

#include "base/random.h"
#include "base/stopwatch.h"
#include "base/strings.h"
#include "base/threads.h"
#include "io/output_file.h"
#include "library/narration.h"
#include "training/epochs.h"

namespace arcwise {
namespace {

// A treebank is often sorted by genre, so its first sentences would be no fair sample. Those drawn
// keep their order, and include those of any smaller size.
Examples SampleOf(const Examples& all, int size, int seed) {
  std::vector<int> places = Random(seed).Permutation(all.size());
  places.resize(std::min(size, all.size()));
  std::ranges::sort(places);
  return all.Select(places);
}

// On one thread. One pass of a quick model is too short to time, so it takes the median of a few.
TestInput::Answers TimePredicting(const TestInput& input, const Model& model,
                                  const Examples& test) {
  TestInput::Answers answers = {};
  std::vector<double> seconds;
  for (const Stopwatch all; seconds.size() < 5 && (seconds.empty() || all.Seconds() < 1);) {
    WithThreads(1, [&] { answers = input.Predict(model, test); });
    seconds.push_back(answers.seconds);
  }
  std::ranges::sort(seconds);
  return {answers.examples, seconds[(seconds.size() - 1) / 2]};
}

}  // namespace

LeaderboardRow Comparison::Run(const Spec& spec, const Destination& destination) {
  constexpr int64_t kSeeds = std::numeric_limits<int>::max() + int64_t{1};
  LeaderboardRow row;
  std::map<int64_t, std::vector<Trial>> curve;
  for (const int size : plan_.sizes) {
    for (int64_t i = 0; i < plan_.seeds; ++i) {
      Spec seeded = spec;
      if (spec.values().contains("seed"))
        seeded.Set("seed", Concat((spec.method().training().seed + i) % kSeeds));
      const bool is_reported = i == 0 && size == *plan_.sizes.rbegin();
      std::vector<Model> passing;
      LeaderboardRow run = RunFolds(seeded, size, is_reported && !destination.model.empty(),
                                    is_reported ? models_ : passing);
      curve[size].push_back(run.trials.front());
      if (!is_reported) continue;
      row = std::move(run);
      Keep(row, destination);
    }
  }
  row.trials = curve.rbegin()->second;
  row.learning_curve = std::move(curve);
  return row;
}

LeaderboardRow Comparison::RunFolds(const Spec& spec, int size, bool is_kept,
                                    std::vector<Model>& models) const {
  const Splits& splits = plan_.splits;
  const int folds = splits.folds();
  LeaderboardRow run = {.name = spec.Name(), .predictions = splits.gold().Select({})};
  Examples scored = splits.gold().Select({});
  LeaderboardRow::Costs costs = {};
  int64_t words = 0;
  double seconds = 0;
  for (int number = 0; number < folds; ++number) {
    if (folds > 1) console_.Say(Concat("fold ", number + 1, " of ", folds));
    const FoldData fold = splits.FoldAt(number);
    TrainingData data = {SampleOf(fold.train, size, spec.method().training().seed), splits.dev};
    data.pipeline.is_wanted = plan_.input.needs_pipeline();
    data.selects_on_dev = !splits.dev_is_scored();
    data.calibrates = is_kept;
    TrainingMonitor monitor = Narrate(console_.Monitor());
    monitor.epoch = [&, tell = monitor.epoch](const EpochReport& report) {
      if (number == 0) run.epochs.push_back(report);
      tell(report);
    };
    const Stopwatch stopwatch;
    const Model& model = models.emplace_back(Train(splits.task, spec, data, monitor));
    costs.training_seconds += stopwatch.Seconds() / folds;
    costs.megabytes += model.megabytes() / folds;

    const TestInput::Answers answers = TimePredicting(plan_.input, model, fold.scored);
    seconds += answers.seconds;
    run.predictions.Append(answers.examples);
    words += fold.scored.words();
    if (plan_.input.is_text()) scored.Append(fold.scored.Copy());
  }
  costs.words_per_second = static_cast<double>(words) / seconds;
  run.costs = costs;
  // Sentences that were found in plain text have no places among the gold ones.
  if (!plan_.input.is_text()) run.predictions = splits.InGoldOrder(run.predictions);
  run.trials = {
      plan_.scorer.Count(plan_.input.is_text() ? scored : splits.gold(), run.predictions)};
  return run;
}

void Comparison::Keep(const LeaderboardRow& row, const Destination& destination) const {
  const Splits& splits = plan_.splits;
  const Model& model = models_.back();
  if (!destination.model.empty()) OutputFile(destination.model).Commit(model.archive().bytes());
  if (destination.predictions.empty()) return;
  WritePredictions(
      splits.task,
      splits.is_blind ? plan_.input.Predict(model, splits.test).examples : row.predictions,
      destination.predictions);
  console_.Say("wrote " + destination.predictions);
}

}  // namespace arcwise
