#include "eval/trial.h"

#include <cmath>
#include <limits>

namespace arcwise {

std::optional<double> ScoreOf(const Scores& scores, Attachment measure) {
  return measure == Attachment::kLas ? scores.Las() : scores.Uas();
}

void Trial::Add(const Sentence& gold, const Sentence& system, const Convention& convention) {
  static_assert(kLongestSentence <= std::numeric_limits<int16_t>::max());
  const Scores before = scores;
  scores.Add(gold, system, convention);
  words.push_back(static_cast<int16_t>(scores.words - before.words));
  heads.push_back(static_cast<int16_t>(scores.heads - before.heads));
  heads_and_labels.push_back(
      static_cast<int16_t>(scores.heads_and_labels - before.heads_and_labels));
}

Trial TrialOf(std::span<const Sentence> gold, std::span<const Sentence> system,
              const Convention& convention) {
  Trial trial;
  for (size_t i = 0; i < gold.size(); ++i) trial.Add(gold[i], system[i], convention);
  return trial;
}

Summary Summarize(std::span<const Trial> trials,
                  const std::function<std::optional<double>(const Scores&)>& score) {
  const auto count = static_cast<double>(trials.size());
  double sum = 0;
  for (const Trial& trial : trials) {
    const std::optional<double> value = score(trial.scores);
    if (!value) return {};
    sum += *value;
  }
  const double mean = sum / count;
  if (trials.size() == 1) return {mean, std::nullopt};
  double squares = 0;
  for (const Trial& trial : trials) squares += std::pow(*score(trial.scores) - mean, 2);
  return {mean, std::sqrt(squares / (count - 1))};
}

Summary Summarize(std::span<const Trial> trials, Attachment measure) {
  return Summarize(trials, [&](const Scores& scores) { return ScoreOf(scores, measure); });
}

}  // namespace arcwise
