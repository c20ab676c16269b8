#include "dependency/confidence.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/error.h"
#include "conll/misc.h"

namespace arcwise {
namespace {

// Empty for a sentence that was not parsed.
std::vector<Margins> ParseWithMargins(Annotator& annotator, std::span<Sentence> sentences) {
  std::vector<Margins> margins(sentences.size());
  annotator.Annotate(sentences, [&](Parser::Worker& parser, std::span<Sentence> run) {
    const std::span<Margins> own =
        std::span(margins).subspan(run.data() - sentences.data(), run.size());
    for (size_t i = 0; i < run.size(); ++i) own[i].resize(run[i].length() + 1);
    parser.ParseWithMargins(run, own);
  });
  return margins;
}

// With three decimals. std::format would take a quarter as long as the parse.
void AppendProbability(double probability, std::string& text) {
  const auto thousandths = static_cast<int>(std::lrint(1000 * probability));
  const auto digit = [&](int unit) { return static_cast<char>('0' + thousandths / unit % 10); };
  text += {digit(1000), '.', digit(100), digit(10), digit(1)};
}

void SetConfidences(const Calibration& calibration, const Margins& margins, Sentence& sentence) {
  std::string text;
  text.reserve(2 * kConfidenceItem.size() * sentence.words.size());
  int position = 0;
  for (const Word& word : sentence.words) {
    if (word.misc != kBlank) text.append(word.misc).push_back('|');
    AppendProbability(calibration.Probability(margins[++position]), text += kConfidenceItem);
    text.push_back('\t');
  }
  std::string_view rest = sentence.Keep(std::move(text));
  for (Word& word : sentence.words) word.misc = TakeUntil(rest, '\t');
}

// A model of format version 1 that was trained without dev data has no calibration, and takes that
// of its preset. These come from the dev sets of English-EWT, French-Sequoia and Hungarian-Szeged.
constexpr std::array<std::pair<std::string_view, Calibration>, 6> kVersion1Calibrations = {{
    {"graph:fast", {{52, 41}, {-0.70F, 0.96F, 1.68F, 0.63F}}},
    {"graph:accurate", {{50, 41}, {-0.55F, 0.75F, 1.78F, 0.74F}}},
    {"transition:fast", {{91, 43}, {-1.09F, 2.06F, 1.45F, 0.21F}}},
    {"transition:accurate", {{87, 44}, {-0.41F, 0.77F, 1.75F, 0.44F}}},
    {"neural:fast", {{5, 43}, {-0.87F, 1.22F, 1.26F, 1.12F}}},
    {"neural:accurate", {{5.3F, 7.2F}, {-0.42F, 1.12F, 0.25F, 2.71F}}},
}};

bool ScoresLikeItsPreset(const Spec& spec) {
  return std::ranges::all_of(
      spec.ChangesFrom(Spec(spec.family(), spec.preset())),
      [](const Setting& setting) { return (setting.flags & kKeepsMargins) != 0; });
}

}  // namespace

Calibration FitCalibration(const ParserModel& model, std::span<const Sentence> gold) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  if (model.is_pipeline()) {
    RemoveTags(parsed);
    parsed.insert(parsed.end(), gold.begin(), gold.end());
  }
  Annotator annotator(model);
  const std::vector<Margins> margins = ParseWithMargins(annotator, parsed);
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

Calibration CalibrationOf(const ParserModel& model) {
  if (model.scheme().has_phrases())
    FailUsage("confidences are those of arcs, and this model gives phrases",
              model.parser().ranks() ? "; for alternatives, try --nbest" : "");
  if (Calibration::IsIn(model.archive())) return Calibration::Load(model.archive());
  for (const auto& [preset, calibration] : kVersion1Calibrations) {
    if (model.archive().version() == 1 && preset == model.spec().PresetName() &&
        ScoresLikeItsPreset(model.spec()))
      return calibration;
  }
  FailUsage("confidences of ", model.spec().Name(),
            " need calibrating; train it again, with --dev if the data is tiny");
}

void ParseWithConfidence(Annotator& annotator, const Calibration& calibration,
                         std::span<Sentence> sentences) {
  const std::vector<Margins> margins = ParseWithMargins(annotator, sentences);
  for (size_t i = 0; i < sentences.size(); ++i) {
    if (!margins[i].empty()) SetConfidences(calibration, margins[i], sentences[i]);
  }
}

}  // namespace arcwise
