#include "cli/predictions.h"

#include <algorithm>
#include <filesystem>

#include "api/parsing.h"
#include "base/error.h"
#include "cli/common.h"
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

}  // namespace

std::vector<Sentence> ReadTestSentences(const Arguments& arguments,
                                        const std::vector<std::string>& paths) {
  // Every test sentence must be answered, so none is ever skipped.
  SentenceReader reader({paths, InputsOf(arguments, paths).encoding});
  std::vector<Sentence> sentences;
  while (std::optional<Sentence> sentence = reader.Next())
    sentences.push_back(std::move(*sentence));
  if (sentences.empty()) Fail(Join(paths, ", "), ": found no sentences, expected some to parse");
  return sentences;
}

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
  output.Write(text);
  output.Commit();
}

}  // namespace arcwise
