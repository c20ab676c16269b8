#include "classification/classifier.h"

#include <cmath>
#include <ranges>

#include "base/error.h"
#include "base/threads.h"
#include "base/unicode.h"
#include "table/layout.h"

namespace arcwise {
namespace {

// The logarithm of the probability of one of the scores.
double LogShare(std::span<const float> scores, int label, double temperature) {
  const double highest = std::ranges::max(scores);
  double total = 0;
  for (const float score : scores) total += std::exp((score - highest) / temperature);
  return (scores[label] - highest) / temperature - std::log(total);
}

}  // namespace

std::vector<int> AnswersOf(std::span<const LabelledText> texts, const Vocabulary& labels) {
  return texts | std::views::transform([&](const LabelledText& one) {
           return FindInAnyCase(labels, one.label);
         }) |
         std::ranges::to<std::vector>();
}

const Classifier& Classifier::Of(const Model& model) {
  const auto* classifier = dynamic_cast<const Classifier*>(&model.predictor());
  if (classifier == nullptr)
    FailUsage(model.archive().name(), ": found a model of ", model.spec().family().task,
              ", expected a classifier");
  return *classifier;
}

Classifier::Classifier(const Archive& archive)
    : labels_(archive, kLabelsKey), offsets_(archive.Array<float>(kOffsetsKey, labels_.size())) {
  archive.Require(labels_.size() > 0 && labels_.size() <= kMostTextLabels, kLabelsKey);
  if (archive.Has(kTemperatureKey)) temperature_ = archive.Float(kTemperatureKey);
  archive.Require(temperature_ > 0, kTemperatureKey);
  if (!archive.Has(kBlankSharesKey)) return;
  for (const float share : archive.Array<float>(kBlankSharesKey, labels_.size())) {
    archive.Require(share > 0 && share <= 1, kBlankSharesKey);
    scores_of_blank_.push_back(temperature_ * std::log(share));
  }
}

void Classifier::Score(std::span<const std::string_view> texts, std::span<float> scores) const {
  workers_.Lend([&] { return NewWorker(); }, [&](Worker& worker) { worker.Score(texts, scores); });
  for (const auto [text, row] :
       std::views::zip(texts, scores | std::views::chunk(offsets_.size()))) {
    std::ranges::transform(row, offsets_, row.begin(), std::plus());
    if (Trimmed(text).empty()) std::ranges::copy(scores_of_blank_, row.begin());
  }
}

std::vector<float> Classifier::ScoreAll(std::span<const std::string_view> texts,
                                        const std::function<void()>& poll) const {
  constexpr size_t kTextsAtOnce = 512;
  std::vector<float> scores(texts.size() * offsets_.size());
  const std::function<void()> poll_here = OnThisThreadOnly(poll);
  ParallelFor((texts.size() + kTextsAtOnce - 1) / kTextsAtOnce, [&](size_t part) {
    poll_here();
    const size_t first = part * kTextsAtOnce;
    const size_t count = std::min(kTextsAtOnce, texts.size() - first);
    Score(texts.subspan(first, count),
          std::span(scores).subspan(first * offsets_.size(), count * offsets_.size()));
  });
  return scores;
}

void Classifier::Normalize(std::span<float> scores) const {
  const float highest = std::ranges::max(scores);
  float total = 0;
  for (float& score : scores) total += score = std::exp((score - highest) / temperature_);
  for (float& score : scores) score /= total;
}

Classifier::Explanation Classifier::Explain(std::string_view text, int label) const {
  return NewWorker()->Explain(text, label);
}

// As by Laplace's rule, a few texts that are all right do not make the model certain.
float Classifier::FitTemperature(std::span<const LabelledText> gold) const {
  const std::vector<float> scores = ScoreAll(TextsOf(gold));
  const auto rows = scores | std::views::chunk(offsets_.size());
  double right = 0;
  for (const auto& [row, answer] : std::views::zip(rows, AnswersOf(gold, labels_)))
    right += BestOf(row) == answer ? 1 : 0;
  const auto count = static_cast<double>(gold.size());
  double low = -4;
  double high = 4;
  while (high - low > 0.01) {
    const double middle = (low + high) / 2;
    double expected = 0;
    for (const std::span<const float> row : rows)
      expected += std::exp(LogShare(row, BestOf(row), std::exp(middle)));
    (expected / count > (right + 1) / (count + 2) ? low : high) = middle;
  }
  return static_cast<float>(std::exp(low));
}

double Classifier::Loss(std::span<const LabelledText> gold) const {
  std::vector<float> scores = ScoreAll(TextsOf(gold));
  for (const auto row : scores | std::views::chunk(offsets_.size()))
    std::ranges::transform(row, offsets_, row.begin(), std::minus());
  double sum = 0;
  double count = 0;
  for (const auto& [row, answer] :
       std::views::zip(scores | std::views::chunk(offsets_.size()), AnswersOf(gold, labels_))) {
    if (answer == Vocabulary::kAbsent) continue;
    sum -= LogShare(row, answer, 1);
    ++count;
  }
  return sum / std::max(count, 1.0);
}

std::vector<std::string_view> TextsOf(std::span<const LabelledText> texts) {
  return texts | std::views::transform(&LabelledText::text) |
         std::ranges::to<std::vector<std::string_view>>();
}

}  // namespace arcwise
