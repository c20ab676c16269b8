#ifndef ARCWISE_MODEL_TRAINING_H_
#define ARCWISE_MODEL_TRAINING_H_

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/examples.h"
#include "model/model.h"
#include "model/trainer.h"

namespace arcwise {

struct EpochReport {
  int epoch;  // From 1.
  int epochs;
  TrainingError error;
  std::vector<NamedScore> dev = {};  // The last one chooses the best epoch.
  double seconds = 0;
};

// Hears how training goes.
struct TrainingMonitor {
  Listener note = [](const std::string&) {};
  Listener warn = [](const std::string&) {};
  std::function<void(int epoch, double share)> progress = [](int, double) {};
  std::function<void(const EpochReport&)> epoch = [](const EpochReport&) {};

  // For long work that reports no progress to call, from any thread. It may throw to stop the work.
  std::function<void()> poll = [] {};
};

// The stages that lead from plain text to a parser.
struct PipelineOptions {
  bool is_wanted = false;  // If the starting model is a pipeline, they are trained anyway.
  std::optional<std::string> tagger = {};
  bool keeps_parser = false;  // Whether a starting model that is a parser alone stays as it is.
  const Model* tokenizer =
      nullptr;  // A pipeline to take the tokeniser from, rather than learn one.
};

class Checkpoint;

struct TrainingData {
  Examples train = {};           // With answers, at least one. Training may change them.
  Examples dev = {};             // To score after each epoch.
  const Model* start = nullptr;  // To go on from. The spec must be its spec, adjusted.
  PipelineOptions pipeline = {};
  bool selects_on_dev = true;  // Whether `dev` may choose the epoch to keep, and when to stop.
  bool calibrates = false;     // Whether the model is to give confidences.
  Checkpoint* checkpoint = nullptr;
  const Silver* silver = nullptr;  // More to train on, which a model labelled.
};

// Trains a model in the same way on whatever data it is given.
using Recipe = std::function<Model(const TrainingData& data, const TrainingMonitor& monitor)>;

}  // namespace arcwise

#endif  // ARCWISE_MODEL_TRAINING_H_
