#ifndef ARCWISE_MODEL_TRAINER_H_
#define ARCWISE_MODEL_TRAINER_H_

#include <functional>
#include <string>
#include "model/archive.h"
#include "model/examples.h"

namespace arcwise {

// Hears a line that is meant for the user.
using Listener = std::function<void(const std::string&)>;

class Silver;

// What a Trainer learns from. All of it outlives the trainer.
struct TrainingJob {
  // Those of the present round (see Corpus), and at first those of round 0. With silver data they
  // are replaced between rounds, so nothing may keep a view of them.
  const Examples& examples;

  // A model of the same preset to go on from, or null. Settings that name files are then only a
  // record: take what they gave from this model.
  const Archive* start = nullptr;

  Listener note = [](const std::string&) {};
  Listener warn = [](const std::string&) {};

  // Reports the share of the current round that is done. For one thread at a time.
  std::function<void(double)> progress = [](double) {};

  int rounds = 1;  // That are planned.
  // The first so many examples are gold, and the same in each round. They alone decide what a model
  // can answer.
  int gold = examples.size();
  const Silver* silver = nullptr;  // All of it, if there is any.
};

// How wrong the model was on the training data during a round.
struct TrainingError {
  std::string measure;  // As in "loss" or "wrong edges".
  double value;
  bool has_diverged = false;  // Which stops the training.
};

// Learns a model of any family, a round at a time. It may use ParallelFor(), but what it saves
// does not depend on the number of threads.
class Trainer {
 public:
  virtual ~Trainer() = default;

  // Called before a round for which the job's examples have been replaced.
  virtual void TakeNewExamples() {}

  // Makes one pass over the job's examples. Rounds count from 0.
  virtual TrainingError TrainRound(int round) = 0;

  // Writes the model as it now stands, for Method::Load(). Dev scores come from this same form.
  virtual void Save(ArchiveWriter& writer) const = 0;

  // Between two epochs, writes all that later ones depend on, under keys that start with "state/".
  // Loading that brings a new trainer with the same job to the same point.
  virtual void SaveState(ArchiveWriter& writer) const = 0;
  virtual void LoadState(const Archive& state) = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_TRAINER_H_
