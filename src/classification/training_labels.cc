#include "classification/training_labels.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "base/error.h"
#include "classification/classifier.h"
#include "table/layout.h"

namespace arcwise {

TrainingLabels::TrainingLabels(const TrainingJob& job) {
  if (job.start != nullptr) names = Vocabulary(*job.start, Classifier::kLabelsKey);
  const std::span<const LabelledText> texts = job.examples.As<LabelledText>().first(job.gold);
  const Vocabulary old = names;
  for (const std::string_view label : texts | std::views::transform(&LabelledText::label) |
                                          std::ranges::to<std::set<std::string_view>>()) {
    if (FindInAnyCase(old, label) == Vocabulary::kAbsent) names.Add(label);
  }
  if (names.size() > kMostTextLabels)
    Fail("found ", names.size(), " different labels, and the limit is ", kMostTextLabels,
         "; check which column has them");
  counts.resize(names.size());
  blank_counts.resize(names.size());
  for (const LabelledText& one : texts) {
    const int label = FindInAnyCase(names, one.label);
    ++counts[label];
    if (Trimmed(one.text).empty()) ++blank_counts[label];
  }
}

float TrainingLabels::Favour(int label, float balance) const {
  constexpr double kFewTexts = 3000;
  const auto texts = std::ranges::fold_left(counts, 0.0, std::plus());
  const double rarity = counts[label] == 0 ? 1 : texts / names.size() / counts[label];
  return static_cast<float>(std::pow(rarity, balance * (1 + kFewTexts / (kFewTexts + texts))));
}

void TrainingLabels::Save(ArchiveWriter& writer, float balance) const {
  names.Save(writer, Classifier::kLabelsKey);
  std::vector<float> offsets(names.size());
  for (int label = 0; label < names.size(); ++label)
    offsets[label] = std::log(Favour(label, balance));
  writer.PutArray(Classifier::kOffsetsKey, offsets);

  // All the texts together count as one more blank one.
  const float texts = std::ranges::fold_left(counts, 0.0F, std::plus()) + names.size();
  const float blanks = std::ranges::fold_left(blank_counts, 1.0F, std::plus());
  std::vector<float> shares;
  for (const auto [count, blank_count] : std::views::zip(counts, blank_counts))
    shares.push_back((blank_count + (count + 1) / texts) / blanks);
  writer.PutArray(Classifier::kBlankSharesKey, shares);
}

}  // namespace arcwise
