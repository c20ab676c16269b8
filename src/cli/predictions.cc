#include "cli/predictions.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "absl/strings/ascii.h"
#include "api/parsing.h"
#include "base/error.h"
#include "conll/reader.h"
#include "conll/writer.h"
#include "eval/evaluate.h"

namespace arcwise {
namespace {

// Whether a sentence has what only a gold file has, and predictions never do.
bool HasEnhancedGraph(const Sentence& sentence) {
  return std::any_of(sentence.words.begin(), sentence.words.end(),
                     [](const Word& word) { return word.deps != kBlank; });
}

bool HoldsPredictionsFor(const std::string& path, std::span<const Sentence> test) {
  try {
    SentenceReader reader({{path}});
    for (const Sentence& wanted : test) {
      const std::optional<Sentence> found = reader.Next();
      if (!found || HasEnhancedGraph(*found) || !HaveSameWords(wanted, *found)) return false;
    }
    return !reader.Next();
  } catch (const Error&) {
    return false;
  }
}

void CheckDestination(const std::string& path, std::span<const std::string> inputs) {
  CheckIsNotAnInput(path, inputs);
  const OutputFile trial(path);
}

}  // namespace

void CheckMayOverwrite(const std::string& path, std::span<const Sentence> test) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent) || std::filesystem::is_empty(path)) return;
  if (HoldsPredictionsFor(path, test)) return;
  Fail(path,
       ": found a file that is not an earlier prediction for the test file's words, and will ",
       "not overwrite it; name another output, or remove it");
}

void WritePredictions(const Model& model, std::vector<Sentence> test, OutputFile& output) {
  ParseAll(model, test);
  for (Sentence& sentence : test) RemoveEnhancedGraph(sentence);
  std::string text;
  WriteSentences(test, text);
  output.Commit(text);
}

std::vector<Destination> PrepareDestinations(const Arguments& arguments,
                                             std::span<const ParserSpec> specs,
                                             std::span<const std::string> inputs,
                                             const Splits& splits) {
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
    CheckDestination(predictions, inputs);
    CheckMayOverwrite(predictions, splits.to_predict());
    if (!arguments.Has("keep")) continue;
    model = folder / (stem + ".model");
    CheckDestination(model, inputs);
  }
  return destinations;
}

void Keep(const Model& model, const Destination& destination, const Splits& splits,
          Console& console) {
  if (!destination.model.empty()) {
    OutputFile output(destination.model);
    output.Commit(model.archive().bytes());
  }
  if (!destination.predictions.empty()) {
    OutputFile output(destination.predictions);
    WritePredictions(model, splits.to_predict(), output);
    console.Say("wrote " + destination.predictions);
  }
}

}  // namespace arcwise
