#include <algorithm>
#include <limits>
#include <ranges>
#include <set>

#include "base/error.h"
#include "base/random.h"
#include "base/stopwatch.h"
#include "base/threads.h"
#include "base/unicode.h"
#include "cli/common.h"
#include "cli/parser_options.h"
#include "cli/predictions.h"
#include "cli/reporting.h"
#include "cli/splits.h"
#include "engine/families.h"
#include "library/narration.h"
#include "training/epochs.h"

namespace arcwise {
namespace {

constexpr int kMost = std::numeric_limits<int>::max();

std::vector<std::string> ParserNames(const Arguments& arguments, const Task& task) {
  std::vector<std::string> names = SystemsOf(arguments);
  if (!names.empty()) return names;
  for (const Spec& spec : Presets(&task)) {
    if (spec.preset().is_compared) names.push_back(spec.PresetName());
  }
  return names;
}

std::vector<int> SizesOf(const Arguments& arguments) {
  const std::string list = arguments.Get("sizes", "all");
  std::vector<int> sizes;
  for (const std::string_view size : Split(list, ","))
    sizes.push_back(size == "all" ? kMost : ToNumber<int>(size).value_or(0));
  if (sizes.empty() || std::ranges::min(sizes) < 1)
    FailUsage("--sizes: found ", Quote(list),
              ", expected numbers of sentences, as in 100,1000,all");
  return sizes;
}

// A treebank is often sorted by genre, so its first sentences would be no fair sample. Those drawn
// keep their order, and include those of any smaller size.
Examples SampleOf(const Examples& all, int size, int seed) {
  std::vector<int> places = Random(seed).Permutation(all.size());
  places.resize(size);
  std::ranges::sort(places);
  return all.Select(places);
}

// Predicts in place, and returns the words a second on one thread. One pass of a quick model is too
// short to time, so it takes the median of a few.
double TimePredicting(const Task& task, const Model& model, Examples& examples) {
  std::vector<double> seconds;
  for (const Stopwatch all; seconds.size() < 5 && (seconds.empty() || all.Seconds() < 1);) {
    const Stopwatch pass;
    WithThreads(1, [&] { task.Predict(model, examples); });
    seconds.push_back(pass.Seconds());
  }
  std::ranges::sort(seconds);
  return static_cast<double>(examples.words()) / seconds[(seconds.size() - 1) / 2];
}

// Trains systems on each size with each seed. It holds the models in which their answers lie.
struct Comparison {
  const Splits& splits;
  const Scorer& scorer;
  Console& console;
  std::set<int> sizes;
  int seeds;
  std::vector<Model> models = {};

  LeaderboardRow Run(const Spec& spec, const Destination& destination) {
    LeaderboardRow row;
    std::map<int64_t, std::vector<Trial>> curve;
    for (const int size : sizes) {
      for (int64_t i = 0; i < seeds; ++i) {
        Spec seeded = spec;
        if (spec.values().contains("seed"))
          seeded.Set("seed", Concat((spec.method().training().seed + i) % (kMost + int64_t{1})));
        const bool is_first = i == 0 && size == *sizes.rbegin();
        auto [model, run] = TrainAndTest(seeded, size, is_first && !destination.model.empty());
        curve[size].push_back(run.trials.front());
        if (!is_first) continue;
        row = std::move(run);
        Keep(models.emplace_back(std::move(model)), destination, splits, console);
      }
    }
    row.trials = curve.rbegin()->second;
    row.learning_curve = std::move(curve);
    return row;
  }

  std::pair<Model, LeaderboardRow> TrainAndTest(const Spec& spec, int size, bool is_kept) {
    LeaderboardRow run = {.name = spec.Name(), .predictions = splits.gold().Copy()};
    TrainingData data = {SampleOf(splits.train, size, spec.method().training().seed), splits.dev};
    data.selects_on_dev = !splits.dev_is_scored();
    data.calibrates = is_kept;
    TrainingMonitor monitor = Narrate(console.Monitor());
    monitor.epoch = [&run, tell = monitor.epoch](const EpochReport& report) {
      tell(run.epochs.emplace_back(report));
    };

    const Stopwatch stopwatch;
    Model model = Train(splits.task, spec, data, monitor);
    const double seconds = stopwatch.Seconds();
    run.costs = {TimePredicting(splits.task, model, run.predictions), seconds, model.megabytes()};
    run.trials = {scorer.Count(splits.gold(), run.predictions)};
    return {std::move(model), std::move(run)};
  }
};

Table::Notes NotesOn(const Comparison& comparison, const TreebankFiles& files) {
  const Splits& splits = comparison.splits;
  const Task::Facts& facts = splits.task.facts();
  const std::string data = !splits.ranks_on_dev()
                               ? Join(files.test, ", ")
                               : Concat(Join(files.dev, ", "), " (dev, as the test file is ",
                                        splits.is_blind ? "blind)" : "missing)");
  Table::Notes notes = {{"data", data},
                        {"trained on", Concat(*comparison.sizes.rbegin(), " ", facts.examples)},
                        {"input", std::string(facts.input)},
                        {"speed", "predicting alone, on one thread"}};
  if (splits.dev_is_scored())
    notes.emplace_back("epochs", "the last is kept, as dev is what is scored");
  if (comparison.seeds > 1) {
    notes.emplace_back("seeds", Concat("scores are means of ", comparison.seeds,
                                       "; costs, breakdowns and predictions are of the first"));
  }
  return notes;
}

void RunCompare(const Arguments& arguments) {
  const std::vector<int> sizes = SizesOf(arguments);
  const int seeds = arguments.Int("seeds", 1, 1, 1000);
  const TreebankFiles files = FilesOf(arguments);
  Console console(arguments);
  const Splits splits = ReadSplits(arguments, files, console);
  const Task& task = splits.task;
  const std::vector<Spec> specs = SpecsOf(arguments, ParserNames(arguments, task), task);
  const std::unique_ptr<Scorer> scorer = task.NewScorer(ScoringChoicesOf(arguments, task));

  std::vector<std::string> inputs = Joined({files.train, files.dev, files.test});
  for (const Spec& spec : specs) inputs.append_range(spec.Files());
  const std::vector<Destination> destinations =
      PrepareDestinations(arguments, specs, inputs, splits);
  Reporter reporter(arguments, inputs);

  Comparison comparison = {splits, *scorer, console, {}, seeds};
  for (const int size : sizes) comparison.sizes.insert(std::min(size, splits.train.size()));
  Study study = {.task = task,
                 .scorer = *scorer,
                 .gold_paths = splits.ranks_on_dev() ? files.dev : files.test,
                 .rows = {BaselineOf(task, *scorer, splits.train, splits.gold())},
                 .gold = splits.gold(),
                 .notes = NotesOn(comparison, files)};
  reporter.Check(study);
  for (const auto& [spec, destination] : std::views::zip(specs, destinations))
    study.rows.push_back(comparison.Run(spec, destination));
  study.Rank(reporter.resampling());
  reporter.Write(study);
}

}  // namespace

Command CompareCommand() {
  return {"compare",
          "[TREEBANK_DIR]",
          0,
          1,
          "Train, score and time several parsers or classifiers on the same data",
          "arcwise compare UD_English-EWT --parser graph --parser neural:classic,activation=tanh",
          {{"Options",
            {ParserOption(true),
             ClassifierOption(true),
             {"train", "FILE", "training trees, in place of the folder's", true},
             {"dev", "FILE", "dev trees, in place of the folder's", true},
             {"test", "FILE", "test sentences, in place of the folder's; may be blind", true},
             {"keep", "DIR",
              "keep each model and its predictions here (default: only predictions for a blind "
              "test file, in predictions/)"},
             {"seeds", "N",
              "train each parser with N seeds, and give means and deviations (default: 1)"},
             {"sizes", "N,...",
              "train on samples of so many sentences, as in 100,1000,all, and give learning curves "
              "(default: all)"},
             {"plot", "FILE", "also write the plot of accuracy against speed, as SVG"},
             ForceOption(),
             SkipInvalidOption()}},
           ReportOptions(),
           ScoringOptions(),
           TableOptions(),
           SettingOptions(),
           GeneralOptions()},
          RunCompare};
}

}  // namespace arcwise
