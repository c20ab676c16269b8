#ifndef ARCWISE_MODEL_TRAINER_H_
#define ARCWISE_MODEL_TRAINER_H_

#include <functional>
#include <span>
#include <string>

#include "conll/sentence.h"
#include "conll/tree.h"
#include "model/archive.h"
#include "model/scheme.h"
#include "model/settings.h"

namespace arcwise {

// What a Trainer learns from. All of it outlives the trainer.
struct TrainingJob {
  std::span<const Sentence> sentences;
  std::span<const Tree> trees;  // The gold tree of each sentence, crossing arcs and all.
  const Scheme& scheme;
  const Settings& settings;

  // A model of the same preset to go on from, or null. Its labels keep their numbers in `scheme`.
  // Settings that name files are then only a record: take what they gave from this model.
  const Archive* start;

  // Tells the user something, in one line.
  std::function<void(const std::string&)> note;

  // Reports the share of the current epoch that is done. For one thread at a time.
  std::function<void(double)> progress;
};

// How wrong the parser was on the training data during an epoch.
struct TrainingError {
  std::string measure;  // As in "loss" or "wrong edges".
  double value;
  bool has_diverged = false;  // Which stops the training.
};

// Learns a parser of any family, an epoch at a time. It may use ParallelFor(), but what it saves
// does not depend on how many there are.
class Trainer {
 public:
  virtual ~Trainer() = default;

  // Epochs count from 0.
  virtual TrainingError TrainEpoch(int epoch) = 0;

  // Writes the parser as it now stands, for Family::load. Dev scores come from this same form.
  virtual void Save(ArchiveWriter& writer) const = 0;

  // Writes what Resume() needs, between two epochs. Its keys start with "state/".
  virtual void SaveState(ArchiveWriter& /*writer*/) const {}

  // Brings a new trainer to where one with the same job stood after `epochs`. A trainer that is
  // quick need save nothing, and just goes the same way again.
  virtual void Resume(const Archive& /*state*/, int epochs) {
    for (int epoch = 0; epoch < epochs; ++epoch) TrainEpoch(epoch);
  }
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_TRAINER_H_
