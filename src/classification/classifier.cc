#include "classification/classifier.h"

#include <cmath>
#include <ranges>
#include <set>

#include "base/error.h"
#include "base/threads.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// The loss of each row at a temperature, if `doubt` of its target is spread over all labels.
double MeanLoss(std::span<const float> scores, std::span<const int> answers, double temperature,
                double doubt) {
  double sum = 0;
  double count = 0;
  for (const auto& [row, answer] :
       std::views::zip(scores | std::views::chunk(scores.size() / answers.size()), answers)) {
    if (answer == Vocabulary::kAbsent) continue;
    const double highest = std::ranges::max(row);
    double total = 0;
    double mean = 0;
    for (const float score : row) {
      total += std::exp((score - highest) / temperature);
      mean += score / static_cast<double>(row.size());
    }
    sum += std::log(total) + (highest - (1 - doubt) * row[answer] - doubt * mean) / temperature;
    ++count;
  }
  return sum / std::max(count, 1.0);
}

std::vector<int> AnswersOf(std::span<const LabelledText> gold, const Vocabulary& labels) {
  return gold |
         std::views::transform([&](const LabelledText& one) { return labels.Find(one.label); }) |
         std::ranges::to<std::vector>();
}

}  // namespace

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
}

void Classifier::Score(std::span<const std::string_view> texts, std::span<float> scores) const {
  workers_.Lend([&] { return NewWorker(); }, [&](Worker& worker) { worker.Score(texts, scores); });
  for (const auto row : scores | std::views::chunk(offsets_.size()))
    std::ranges::transform(row, offsets_, row.begin(), std::plus());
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

// The loss is convex in the inverse of the temperature. As in Platt's scaling, the targets keep
// some doubt, so that a few texts that are all right do not make the model certain.
float Classifier::FitTemperature(std::span<const LabelledText> gold) const {
  const std::vector<float> scores = ScoreAll(TextsOf(gold));
  const std::vector<int> answers = AnswersOf(gold, labels_);
  const double doubt = 2 / static_cast<double>(gold.size() + 2);
  const auto loss = [&](double logarithm) {
    return MeanLoss(scores, answers, std::exp(logarithm), doubt);
  };
  double low = -4;
  double high = 4;
  while (high - low > 0.01) {
    const double middle = (low + high) / 2;
    (loss(middle + 1e-3) < loss(middle) ? low : high) = middle;
  }
  return static_cast<float>(std::exp(low));
}

double Classifier::Loss(std::span<const LabelledText> gold) const {
  std::vector<float> scores = ScoreAll(TextsOf(gold));
  for (const auto row : scores | std::views::chunk(offsets_.size()))
    std::ranges::transform(row, offsets_, row.begin(), std::minus());
  return MeanLoss(scores, AnswersOf(gold, labels_), 1, 0);
}

std::vector<std::string_view> TextsOf(std::span<const LabelledText> texts) {
  return texts | std::views::transform(&LabelledText::text) |
         std::ranges::to<std::vector<std::string_view>>();
}

TrainingLabels::TrainingLabels(const TrainingJob& job) {
  if (job.start != nullptr) names = Vocabulary(*job.start, Classifier::kLabelsKey);
  const std::span<const LabelledText> texts = job.examples.As<LabelledText>();
  for (const std::string_view label : texts | std::views::transform(&LabelledText::label) |
                                          std::ranges::to<std::set<std::string_view>>())
    names.Add(label);
  if (names.size() > kMostTextLabels)
    Fail("found ", names.size(), " different labels, and the limit is ", kMostTextLabels,
         "; check which column has them");
  of_texts = AnswersOf(texts, names);
  counts.resize(names.size());
  for (const int label : of_texts) ++counts[label];
}

float TrainingLabels::Favour(int label, float balance) const {
  constexpr double kFewTexts = 3000;
  const auto texts = static_cast<double>(of_texts.size());
  const double rarity = counts[label] == 0 ? 1 : texts / names.size() / counts[label];
  return static_cast<float>(std::pow(rarity, balance * (1 + kFewTexts / (kFewTexts + texts))));
}

void TrainingLabels::Save(ArchiveWriter& writer, float balance) const {
  names.Save(writer, Classifier::kLabelsKey);
  std::vector<float> offsets(names.size());
  for (int label = 0; label < names.size(); ++label)
    offsets[label] = std::log(Favour(label, balance));
  writer.PutArray(Classifier::kOffsetsKey, offsets);
}

}  // namespace arcwise
