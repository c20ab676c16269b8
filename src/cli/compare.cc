#include <algorithm>
#include <limits>
#include <set>

#include "api/calibrating.h"
#include "api/parsing.h"
#include "base/error.h"
#include "base/random.h"
#include "base/stopwatch.h"
#include "base/unicode.h"
#include "cli/common.h"
#include "cli/parser_options.h"
#include "cli/predictions.h"
#include "cli/reporting.h"
#include "cli/splits.h"
#include "public/narration.h"

namespace arcwise {
namespace {

constexpr int kMost = std::numeric_limits<int>::max();

std::vector<std::string> ParserNames(const Arguments& arguments) {
  if (arguments.Has("parser")) return arguments.All("parser");
  std::vector<std::string> names = ParserSpec::Presets();
  std::erase_if(names, [](const std::string& name) { return name.ends_with(":accurate"); });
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
std::vector<Sentence> SampleOf(std::span<const Sentence> all, int size, int seed) {
  std::vector<int> places = Random(seed).Permutation(static_cast<int>(all.size()));
  places.resize(size);
  std::ranges::sort(places);
  std::vector<Sentence> sample;
  sample.reserve(size);
  for (const int place : places) sample.push_back(all[place]);
  return sample;
}

// Parses in place. One pass of a quick parser is too short to time, so it takes the median of a
// few.
double TimeParsing(const Model& model, std::span<Sentence> sentences) {
  Annotator annotator(model);
  annotator.Check(sentences);
  std::vector<double> seconds;
  for (const Stopwatch all; seconds.size() < 5 && (seconds.empty() || all.Seconds() < 1);) {
    const Stopwatch pass;
    annotator.Parse(sentences);
    seconds.push_back(pass.Seconds());
  }
  std::ranges::sort(seconds);
  double words = 0;
  for (const Sentence& sentence : sentences) words += sentence.length();
  return words / seconds[(seconds.size() - 1) / 2];
}

Standing NextWordBaseline(std::span<const Sentence> gold, const Convention& convention) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  for (Sentence& sentence : parsed) {
    for (int i = 0; i < sentence.length(); ++i) {
      sentence.words[i].head = i + 1 == sentence.length() ? 0 : i + 2;
      sentence.words[i].deprel = kBlank;
    }
  }
  return {"baseline: next word", {TrialOf(gold, parsed, convention)}, true};
}

// Trains parsers on each size with each seed. It holds the models in which their trees' labels lie.
struct Contest {
  const Splits& splits;
  const Convention& convention;
  Console& console;
  std::set<int> sizes;
  int seeds;
  std::vector<Model> models = {};

  Standing Enter(const ParserSpec& spec, const Destination& destination) {
    Standing standing;
    std::map<int64_t, std::vector<Trial>> curve;
    for (const int size : sizes) {
      for (int64_t i = 0; i < seeds; ++i) {
        ParserSpec seeded = spec;
        seeded.Set("seed", Concat((spec.settings().Int("seed") + i) % (kMost + int64_t{1})));
        const bool is_first = i == 0 && size == *sizes.rbegin();
        auto [model, run] = TrainAndTest(seeded, size, is_first && !destination.model.empty());
        curve[size].push_back(run.trials.front());
        if (!is_first) continue;
        standing = std::move(run);
        Keep(models.emplace_back(std::move(model)), destination, splits, console);
      }
    }
    standing.trials = curve.rbegin()->second;
    standing.learning_curve = std::move(curve);
    return standing;
  }

  std::pair<Model, Standing> TrainAndTest(const ParserSpec& spec, int size, bool calibrates) {
    Standing run = {.name = spec.Name(), .trees = splits.gold()};
    std::vector<Sentence> train = SampleOf(splits.train, size, spec.settings().Int("seed"));
    PrepareForTraining(train, spec.LearnsTags(), console.Monitor());
    TrainingData data = {train, splits.dev};
    data.selects_on_dev = !splits.dev_is_scored();
    TrainingMonitor monitor = Narrate(console.Monitor());
    monitor.epoch = [&run, tell = monitor.epoch](const EpochReport& report) {
      run.epochs.push_back({report.error.value, report.dev});
      tell(report);
    };
    const Stopwatch stopwatch;
    Model model = TrainAloud(spec, data, monitor);
    const double seconds = stopwatch.Seconds();
    if (calibrates) model = Calibrate(model, std::bind_front(Train, spec), data, monitor);
    run.costs = {TimeParsing(model, run.trees), seconds, model.megabytes()};
    run.trials = {TrialOf(splits.gold(), run.trees, convention)};
    return {std::move(model), std::move(run)};
  }
};

Table::Notes NotesOn(const Contest& contest, const TreebankFiles& files) {
  const Splits& splits = contest.splits;
  const std::string data = !splits.ranks_on_dev()
                               ? Join(files.test, ", ")
                               : Concat(Join(files.dev, ", "), " (dev, as the test file is ",
                                        splits.is_blind ? "blind)" : "missing)");
  Table::Notes notes = {{"data", data},
                        {"trained on", Concat(*contest.sizes.rbegin(), " sentences")},
                        {"input", "gold words and gold tags"},
                        {"speed", "parsing alone, on one thread"}};
  if (splits.dev_is_scored())
    notes.emplace_back("epochs", "the last is kept, as dev is what is scored");
  if (contest.seeds > 1) {
    notes.emplace_back("seeds", Concat("scores are means of ", contest.seeds,
                                       "; costs, breakdowns and trees are of the first"));
  }
  return notes;
}

void RunCompare(const Arguments& arguments) {
  const std::vector<ParserSpec> specs = SpecsOf(arguments, ParserNames(arguments));
  const Convention convention = ConventionOf(arguments);
  const std::vector<int> sizes = SizesOf(arguments);
  const int seeds = arguments.Int("seeds", 1, 1, 1000);
  const TreebankFiles files = FilesOf(arguments);
  Console console(arguments);
  const Splits splits = ReadSplits(arguments, files, console);
  std::vector<std::string> inputs = Joined({files.train, files.dev, files.test});
  for (const ParserSpec& spec : specs) inputs = Joined({inputs, spec.Files()});
  const std::vector<Destination> destinations =
      PrepareDestinations(arguments, specs, inputs, splits);
  Reporter reporter(arguments, inputs);

  Contest contest = {splits, convention, console, {}, seeds};
  for (const int size : sizes)
    contest.sizes.insert(std::min(size, static_cast<int>(splits.train.size())));
  Study study = {.title = TitleOf(splits.ranks_on_dev() ? files.dev : files.test),
                 .convention = convention,
                 .standings = {NextWordBaseline(splits.gold(), convention)},
                 .gold = splits.gold(),
                 .notes = NotesOn(contest, files)};
  reporter.Check(study);
  for (size_t i = 0; i < specs.size(); ++i)
    study.standings.push_back(contest.Enter(specs[i], destinations[i]));
  study.Rank(reporter.resampling());
  reporter.Write(study);
}

}  // namespace

Command CompareCommand() {
  return {"compare",
          "[TREEBANK_DIR]",
          0,
          1,
          "Train, score and time several parsers on one treebank",
          "arcwise compare UD_English-EWT --parser graph --parser neural:classic,activation=tanh",
          {{"Options",
            {ParserOption(true),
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
           SettingOptions(),
           GeneralOptions()},
          RunCompare};
}

}  // namespace arcwise
