#include "api/confidence.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/error.h"
#include "conll/misc.h"

namespace arcwise {
namespace {

// Empty for a sentence that was not parsed.
std::vector<Margins> Weigh(Annotator& annotator, std::span<Sentence> sentences) {
  std::vector<Margins> margins(sentences.size());
  annotator.Annotate(sentences, [&](Parser::Worker& parser, std::span<Sentence> run) {
    const std::span<Margins> own =
        std::span(margins).subspan(run.data() - sentences.data(), run.size());
    for (size_t i = 0; i < run.size(); ++i) own[i].resize(run[i].length() + 1);
    parser.Weigh(run, own);
  });
  return margins;
}

void SetConfidences(const Calibration& calibration, const Margins& margins, Sentence& sentence) {
  std::string text;
  int position = 0;
  for (const Word& word : sentence.words) {
    if (word.misc != kBlank) text.append(word.misc).push_back('|');
    absl::StrAppendFormat(&text, "%s%.3f\t", ToAbsl(kConfidenceItem),
                          calibration.Probability(margins[++position]));
  }
  std::string_view rest = sentence.Keep(std::move(text));
  for (Word& word : sentence.words) word.misc = TakeUntil(rest, '\t');
}

bool ScoresLikeItsPreset(const ParserSpec& spec) {
  const ParserSpec preset(spec.Preset());
  return std::ranges::all_of(spec.settings().values(), [&](const auto& setting) {
    const auto& [name, value] = setting;
    return name == "seed" || name == "epochs" || name == "patience" || name == "embeddings" ||
           value == preset.settings().Text(name);
  });
}

}  // namespace

Calibration FitCalibration(const Model& model, std::span<const Sentence> gold) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  if (model.is_pipeline()) {
    RemoveTags(parsed);
    parsed.insert(parsed.end(), gold.begin(), gold.end());
  }
  Annotator annotator(model);
  const std::vector<Margins> margins = Weigh(annotator, parsed);
  std::vector<Calibration::Example> examples;
  for (size_t i = 0; i < parsed.size(); ++i) {
    for (int word = 0; word + 1 < std::ssize(margins[i]); ++word) {
      const Word& wanted = gold[i % gold.size()].words[word];
      const Word& given = parsed[i].words[word];
      const bool has_label = given.deprel == wanted.deprel || wanted.deprel == kBlank ||
                             !model.parser().gives_labels();
      examples.push_back({margins[i][word + 1], given.head == wanted.head && has_label});
    }
  }
  return Calibration::Fit(examples);
}

Calibration CalibrationOf(const Model& model) {
  if (Calibration::IsIn(model.archive())) return Calibration::Load(model.archive());
  const auto& calibrations = model.spec().family().calibrations;
  const auto entry = calibrations.find(model.spec().Preset());
  if (model.archive().version() == 1 && entry != calibrations.end() &&
      ScoresLikeItsPreset(model.spec()))
    return entry->second;
  FailUsage("confidences of ", model.spec().Name(),
            " need calibrating; train it again, with --dev if the data is tiny");
}

void ParseWithConfidence(Annotator& annotator, const Calibration& calibration,
                         std::span<Sentence> sentences) {
  const std::vector<Margins> margins = Weigh(annotator, sentences);
  for (size_t i = 0; i < sentences.size(); ++i) {
    if (!margins[i].empty()) SetConfidences(calibration, margins[i], sentences[i]);
  }
}

}  // namespace arcwise
