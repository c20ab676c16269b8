#include <algorithm>
#include <limits>
#include <ranges>
#include <set>

#include "base/error.h"
#include "base/unicode.h"
#include "cli/common.h"
#include "cli/comparison.h"
#include "cli/parser_options.h"
#include "cli/predictions.h"
#include "cli/reporting.h"
#include "cli/splits.h"
#include "engine/families.h"
#include "report/arcs/text_scorer.h"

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

// The most that any fold has to train on.
int TrainingSizeOf(const Splits& splits) {
  if (splits.folds() == 1) return splits.train.size();
  std::vector<int> sizes(splits.folds(), splits.train.size());
  for (const int fold : splits.fold_of) --sizes[fold];
  return std::ranges::max(sizes);
}

// Those of the baseline, which like any system sees nothing of the fold that it is scored on.
Examples GuessesOf(const Splits& splits) {
  Examples by_fold = splits.gold().Select({});
  for (int number = 0; number < splits.folds(); ++number) {
    const FoldData fold = splits.FoldAt(number);
    Examples guesses = fold.scored.Copy();
    splits.task.Guess(fold.train, guesses);
    by_fold.Append(guesses);
  }
  return splits.InGoldOrder(by_fold);
}

Table::Notes NotesOn(const Comparison::Plan& comparison, const TreebankFiles& files) {
  const Splits& splits = comparison.splits;
  const Task::Facts& facts = splits.task.facts();
  const std::string data = !splits.ranks_on_dev()
                               ? Join(files.test, ", ")
                               : Concat(Join(files.dev, ", "), " (dev, as the test file is ",
                                        splits.is_blind ? "blind)" : "missing)");
  Table::Notes notes = {{"data", data},
                        {"trained on", Concat(splits.folds() > 1 ? "up to " : "",
                                              *comparison.sizes.rbegin(), " ", facts.examples)},
                        {"input", comparison.input.Name(splits.task)},
                        {"speed", "predicting alone, on one thread"}};
  if (splits.folds() > 1)
    notes.emplace_back(
        "folds", Concat(splits.folds(),
                        "; scores are of all their predictions together, and costs are means"));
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
  const TestInput input(arguments, task);
  const ScoringChoices choices = ScoringChoicesOf(arguments, task);
  const std::unique_ptr<Scorer> scorer =
      input.is_text() ? NewTextScorer(Convention::Of(choices)) : task.NewScorer(choices);

  std::vector<std::string> inputs = Joined({files.train, files.dev, files.test});
  for (const Spec& spec : specs) inputs.append_range(spec.Files());
  const std::vector<Destination> destinations =
      PrepareDestinations(arguments, specs, inputs, splits);
  Reporter reporter(arguments, inputs);

  Comparison::Plan plan = {splits, *scorer, input, {}, seeds};
  for (const int size : sizes) plan.sizes.insert(std::min(size, TrainingSizeOf(splits)));
  Comparison comparison(plan, console);
  Study study = {.task = task,
                 .scorer = *scorer,
                 .gold_paths = splits.ranks_on_dev() ? files.dev : files.test,

                 .gold = splits.gold(),
                 .notes = NotesOn(plan, files)};
  if (!input.is_text())
    study.rows.push_back(BaselineOf(task, *scorer, splits.gold(), GuessesOf(splits)));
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
             {"pipeline", "",
              "score from the words alone, with each system's own tags in place of the gold ones"},
             {"text", "", "score pipelines from plain text, in which they must find the words too"},
             {"folds", "K",
              "cross-validate in K folds, on a file or a folder, keeping documents whole"},
             {"document-column", "NAME",
              "with --folds, keep together the rows that agree in this column"},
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
