#ifndef ARCWISE_SUPPORT_PARSERS_H_
#define ARCWISE_SUPPORT_PARSERS_H_

#include <gtest/gtest.h>
#include <ranges>
#include <span>
#include "base/strings.h"
#include "dependency/annotator_pool.h"
#include "engine/families.h"
#include "engine/tree_task.h"
#include "eval/scores.h"
#include "training/epochs.h"

namespace arcwise {

// For a suite that runs with each preset of a task.
inline auto EachPresetOf(const Task& task) {
  return testing::ValuesIn(Presets(&task) | std::views::transform(&Spec::PresetName) |
                           std::ranges::to<std::vector>());
}

inline std::string NameOfPreset(const testing::TestParamInfo<std::string>& preset) {
  return Join(Split(preset.param, ":"), "_");
}

inline Examples ExamplesOf(std::span<const Sentence> sentences) {
  return Examples(sentences | std::ranges::to<std::vector>());
}

// `data` has all but the training sentences.
inline ParserModel TrainParser(const Spec& spec, std::span<const Sentence> train,
                               TrainingData data = {}, const TrainingMonitor& monitor = {},
                               const Checkpointing& checkpointing = {}) {
  data.train = ExamplesOf(train);
  return ParserModel(Train(DependencyTask(), spec, data, monitor, checkpointing));
}

inline Scores ScoreSentences(std::span<const Sentence> gold, std::span<const Sentence> system,
                             const Convention& convention = {}) {
  Scores scores;
  for (const auto& [wanted, given] : std::views::zip(gold, system))
    scores.Add(wanted, given, convention);
  return scores;
}

inline Scores ScoresOf(const ParserModel& model, std::span<const Sentence> gold) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  ParseAll(model, parsed);
  return ScoreSentences(gold, parsed);
}

}  // namespace arcwise

#endif  // ARCWISE_SUPPORT_PARSERS_H_
