#ifndef ARCWISE_API_TRAINING_H_
#define ARCWISE_API_TRAINING_H_

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "api/model.h"
#include "eval/scores.h"

namespace arcwise {

struct EpochReport {
  int epoch;  // From 1.
  int epochs;
  TrainingError error;
  std::optional<Scores> dev;
  double seconds;
};

// Hears how training goes.
struct TrainingMonitor {
  std::function<void(const std::string&)> note = [](const std::string&) {};
  std::function<void(int epoch, double share)> progress = [](int, double) {};
  std::function<void(const EpochReport&)> epoch = [](const EpochReport&) {};
};

struct TrainingData {
  std::span<const Sentence> train;     // Trees, at least one.
  std::span<const Sentence> dev = {};  // Trees to score after each epoch.
  const Model* start = nullptr;        // To go on from. The spec must be its spec, adjusted.
};

// The same arguments give the same bytes on one kind of processor, with any number of threads.
Model Train(const ParserSpec& spec, const TrainingData& data, const TrainingMonitor& monitor = {});

// Parses copies of the gold sentences and scores them.
Scores Test(const Model& model, std::span<const Sentence> gold, const Convention& convention = {});

}  // namespace arcwise

#endif  // ARCWISE_API_TRAINING_H_
