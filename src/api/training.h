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
  std::function<void(const std::string&)> warn = [](const std::string&) {};
  std::function<void(int epoch, double share)> progress = [](int, double) {};
  std::function<void(const EpochReport&)> epoch = [](const EpochReport&) {};

  // For long work that reports no progress to call, from any thread. It may throw to stop the work.
  std::function<void()> poll = [] {};
};

// Lets a run that was killed go on to the model that it would have given.
struct Checkpointing {
  std::string path = {};  // The file to write between epochs, if any. The caller removes it.
  double seconds = 0;     // The least time between two writes, and before the first.
  bool resume = false;    // Whether to go on from that file, if it exists.
};

struct TrainingData {
  std::span<const Sentence> train;     // Trees in canonical text, at least one.
  std::span<const Sentence> dev = {};  // Trees to score after each epoch.
  const Model* start = nullptr;        // To go on from. The spec must be its spec, adjusted.
  Checkpointing checkpointing = {};
  bool selects_on_dev = true;  // Whether `dev` may choose the epoch to keep, and when to stop.
};

// The same arguments give the same bytes on one kind of processor, with any number of threads.
// The model has no calibration yet.
Model Train(const ParserSpec& spec, const TrainingData& data, const TrainingMonitor& monitor = {});

// Parses copies of the gold sentences and scores them.
Scores Test(const Model& model, std::span<const Sentence> gold, const Convention& convention = {});

}  // namespace arcwise

#endif  // ARCWISE_API_TRAINING_H_
