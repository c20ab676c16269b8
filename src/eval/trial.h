#ifndef ARCWISE_EVAL_TRIAL_H_
#define ARCWISE_EVAL_TRIAL_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "eval/scores.h"

namespace arcwise {

// The attachment scores, which systems are ranked by.
enum class Attachment { kUas, kLas };

inline std::string_view NameOf(Attachment measure) {
  return measure == Attachment::kLas ? "LAS" : "UAS";
}

// Absent for the LAS of a system without labels.
std::optional<double> ScoreOf(const Scores& scores, Attachment measure);

// One parse of the test sentences, with the counts of each sentence that resampling needs.
struct Trial {
  Scores scores;
  std::vector<int16_t> words = {};
  std::vector<int16_t> heads = {};
  std::vector<int16_t> heads_and_labels = {};

  void Add(const Sentence& gold, const Sentence& system, const Convention& convention);
};

Trial TrialOf(std::span<const Sentence> gold, std::span<const Sentence> system,
              const Convention& convention);

// A score over the trials of one system, which differ in their seeds.
struct Summary {
  std::optional<double> mean;
  std::optional<double> deviation;  // That of a sample. Absent for one trial.
};

Summary Summarize(std::span<const Trial> trials,
                  const std::function<std::optional<double>(const Scores&)>& score);
Summary Summarize(std::span<const Trial> trials, Attachment measure);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_TRIAL_H_
