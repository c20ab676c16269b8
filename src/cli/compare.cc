#include <algorithm>
#include <filesystem>
#include <set>

#include "absl/strings/ascii.h"
#include "api/parsing.h"
#include "base/error.h"
#include "base/stopwatch.h"
#include "cli/common.h"
#include "cli/predictions.h"
#include "cli/splits.h"
#include "report/leaderboard.h"

namespace arcwise {
namespace {

std::vector<std::string> ParserNames(const Arguments& arguments) {
  if (arguments.Has("parser")) return arguments.All("parser");
  std::vector<std::string> names = ParserSpec::Presets();
  std::erase_if(names, [](const std::string& name) { return name.ends_with(":accurate"); });
  return names;
}

// Where one system's model and predictions go. An empty path means nowhere.
struct Destination {
  std::string model;
  std::string predictions;
};

std::vector<Destination> PrepareDestinations(const Arguments& arguments,
                                             std::span<const ParserSpec> specs,
                                             const TreebankFiles& files, const Splits& splits) {
  std::vector<Destination> destinations(specs.size());
  if (!arguments.Has("keep") && !splits.is_blind) return destinations;
  const std::filesystem::path folder = arguments.Get("keep", "predictions");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) Fail(folder.native(), ": cannot make the folder: ", error.message());

  std::set<std::string> stems;
  for (size_t i = 0; i < specs.size(); ++i) {
    std::string stem = specs[i].Name().substr(0, 200);
    std::replace_if(
        stem.begin(), stem.end(),
        [](unsigned char c) { return c != '.' && !absl::ascii_isalnum(c); }, '-');
    while (!stems.insert(stem).second) stem += Concat("-", i + 1);
    auto& [model, predictions] = destinations[i];
    predictions = folder / (stem + ".conllu");
    CheckIsNotAnInput(predictions, Joined({files.train, files.dev, files.test}));
    CheckMayOverwrite(predictions, splits.test.empty() ? splits.dev : splits.test);
    const OutputFile trial(predictions);
    if (arguments.Has("keep")) model = folder / (stem + ".model");
  }
  return destinations;
}

void Keep(const Model& model, const Destination& destination, const Splits& splits,
          Console& console) {
  if (!destination.model.empty()) {
    OutputFile output(destination.model);
    output.Write(model.archive().bytes());
    output.Commit();
  }
  if (!destination.predictions.empty()) {
    OutputFile output(destination.predictions);
    WritePredictions(model, splits.test.empty() ? splits.dev : splits.test, output);
    console.Say("wrote " + destination.predictions);
  }
}

Standing Measure(const std::string& name, const Model& model, double training_seconds,
                 std::span<const Sentence> gold, const Convention& convention) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  double words = 0;
  for (const Sentence& sentence : gold) words += sentence.length();
  Annotator annotator(model);
  const Stopwatch stopwatch;
  annotator.Parse(parsed);
  const Standing::Costs costs = {words / stopwatch.Seconds(), training_seconds, model.megabytes()};
  return {name, ScoreSentences(gold, parsed, convention), costs};
}

Standing NextWordBaseline(std::span<const Sentence> gold, const Convention& convention) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  for (Sentence& sentence : parsed) {
    for (int i = 0; i < sentence.length(); ++i) {
      sentence.words[i].head = i + 1 == sentence.length() ? 0 : i + 2;
      sentence.words[i].deprel = kBlank;
    }
  }
  return {"baseline: next word", ScoreSentences(gold, parsed, convention), std::nullopt, true};
}

void RunCompare(const Arguments& arguments) {
  const std::vector<ParserSpec> specs = SpecsOf(arguments, ParserNames(arguments));
  const Convention convention = ConventionOf(arguments);
  const TreebankFiles files = FilesOf(arguments);
  Console console(arguments);
  const Splits splits = ReadSplits(arguments, files, console);
  const std::vector<Destination> destinations =
      PrepareDestinations(arguments, specs, files, splits);

  std::vector<Standing> standings = {NextWordBaseline(splits.gold(), convention)};
  for (size_t i = 0; i < specs.size(); ++i) {
    const Stopwatch stopwatch;
    const Model model = TrainAloud(specs[i], {splits.train, splits.dev}, console);
    standings.push_back(
        Measure(specs[i].Name(), model, stopwatch.Seconds(), splits.gold(), convention));
    Keep(model, destinations[i], splits, console);
  }

  Table table = Leaderboard(standings, convention);
  const std::string data = !splits.ranks_on_dev()
                               ? Join(files.test, ", ")
                               : Concat(Join(files.dev, ", "), " (dev, as the test file is ",
                                        splits.is_blind ? "blind)" : "missing)");
  table.notes.insert(table.notes.begin(), {{"data", data}, {"input", "gold words and gold tags"}});
  table.notes.emplace_back("speed", "parsing alone, on one thread");
  Print(table, arguments);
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
             SkipInvalidOption(),
             JsonOption()}},
           ScoringOptions(),
           SettingOptions(),
           GeneralOptions()},
          RunCompare};
}

}  // namespace arcwise
