#include <ranges>

#include "arcwise/classifier.h"
#include "base/error.h"
#include "base/threads.h"
#include "base/unicode.h"
#include "classification/classifier.h"
#include "engine/label_task.h"
#include "library/parts.h"
#include "library/train.h"

namespace arcwise::v1 {
namespace {

const arcwise::Classifier& CoreOf(const Model& model) {
  return arcwise::Classifier::Of(model.parts().model);
}

void CheckText(std::string_view text, size_t index) {
  if (FindInvalidUtf8(text) != text.npos)
    Fail("text ", index + 1, ": found bytes that are not UTF-8");
}

std::vector<float> ScoresOf(const arcwise::Classifier& core, std::span<const std::string> texts,
                            const ClassifyOptions& options) {
  CheckThreads(options.threads);
  for (size_t i = 0; i < texts.size(); ++i) CheckText(texts[i], i);
  std::vector<float> scores;
  WithThreads(options.threads, [&] {
    scores = core.ScoreAll(texts | std::ranges::to<std::vector<std::string_view>>(), options.poll);
  });
  return scores;
}

Prediction PredictionOf(const arcwise::Classifier& core, std::span<float> scores) {
  const int best = BestOf(scores);
  core.Normalize(scores);
  return {best, core.labels()[best], scores[best]};
}

}  // namespace

Classifier::Classifier(Model model) : model_(std::move(model)) { CoreOf(model_); }

Classifier Classifier::Fit(std::span<const std::string> texts, std::span<const std::string> labels,
                           const TrainOptions& options) {
  if (texts.empty() || texts.size() != labels.size())
    FailUsage("found ", texts.size(), " texts and ", labels.size(),
              " labels, expected some texts and a label for each");
  CheckThreads(options.threads);
  const auto read = [&] {
    std::vector<LabelledText> all;
    for (const auto& [text, label] : std::views::zip(texts, labels)) {
      CheckText(Concat(text, label), all.size());
      if (!IsLabel(all.emplace_back(text, LabelIn(label)).label))
        Fail("text ", all.size(), ": found ", Quote(label), ", expected a label of one line");
    }
    return Examples(std::move(all));
  };
  const Inputs style = {
      {}, options.encoding, options.skip_invalid, {options.text_column, options.label_column}};
  return Classifier(Model(std::make_shared<const Model::Parts>(
      TrainOnExamples(LabelTask(), read, style, options, true))));
}

const std::vector<std::string>& Classifier::labels() const {
  return CoreOf(model_).labels().strings();
}

int Classifier::IndexOf(std::string_view label) const {
  const int index = CoreOf(model_).labels().Find(LabelIn(label));
  if (index == Vocabulary::kAbsent) FailUsage("the model has no label ", Quote(label));
  return index;
}

Prediction Classifier::Classify(std::string_view text) const {
  CheckText(text, 0);
  const arcwise::Classifier& core = CoreOf(model_);
  std::vector<float> scores(core.labels().size());
  core.Score({&text, 1}, scores);
  return PredictionOf(core, scores);
}

std::vector<Prediction> Classifier::Classify(std::span<const std::string> texts,
                                             const ClassifyOptions& options) const {
  const arcwise::Classifier& core = CoreOf(model_);
  return ScoresOf(core, texts, options) | std::views::chunk(core.labels().size()) |
         std::views::transform(std::bind_front(PredictionOf, std::cref(core))) |
         std::ranges::to<std::vector>();
}

std::vector<float> Classifier::Probabilities(std::span<const std::string> texts,
                                             const ClassifyOptions& options) const {
  const arcwise::Classifier& core = CoreOf(model_);
  std::vector<float> scores = ScoresOf(core, texts, options);
  for (const std::span<float> row : scores | std::views::chunk(core.labels().size()))
    core.Normalize(row);
  return scores;
}

Explanation Classifier::Explain(std::string_view text) const {
  const Prediction prediction = Classify(text);
  const auto [measure, evidence] = CoreOf(model_).Explain(text, prediction.index);
  Explanation explanation = {prediction, measure, {}};
  for (const auto& [words, weight] : evidence) explanation.evidence.emplace_back(words, weight);
  return explanation;
}

}  // namespace arcwise::v1
