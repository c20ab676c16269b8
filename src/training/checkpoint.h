#ifndef ARCWISE_TRAINING_CHECKPOINT_H_
#define ARCWISE_TRAINING_CHECKPOINT_H_

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include "base/stopwatch.h"
#include "model/task.h"
#include "model/training.h"

namespace arcwise {

// Lets a run that was killed go on to the model that it would have given.
struct Checkpointing {
  std::string path = {};  // The file to write between epochs, if any. The caller removes it.
  double seconds = 0;     // The least time between two writes, and before the first.
  bool resume = false;    // Whether to go on from that file, if it exists.
};

// How far the epoch loop has come, apart from the state of its Trainer.
struct RunState {
  int epochs = 0;
  int best_epoch = 0;
  double best_score = 0;
  std::optional<Archive> best_model;  // Empty without dev data.
};

// The file in which a training run keeps its state. It appears whole or not at all.
class Checkpoint {
 public:
  // Fails if the run is to be resumed from a file of other data or settings.
  Checkpoint(Checkpointing options, const Task& task, const Spec& spec, const TrainingData& data);

  // Restores a new trainer, if there is a state to resume from.
  RunState Resume(Trainer& trainer, const Listener& note);

  // Writes the file if that is due. If it cannot be written, `warn` hears of it once.
  void Offer(const RunState& state, const Trainer& trainer, const Listener& warn);

  // The result of a part of the run outside the epoch loop, such as a pipeline's tagger: as the
  // file has it, or else from `train`. Any thread may call this, and `checkpoint` may be null.
  static Archive Stage(Checkpoint* checkpoint, const std::string& name,
                       const std::function<Archive()>& train);

 private:
  Checkpointing options_;
  uint64_t fingerprint_ = 0;
  std::optional<Archive> resumed_;
  std::mutex mutex_;
  std::map<std::string, Archive> stages_;
  Stopwatch since_written_;
  bool has_warned_ = false;
};

}  // namespace arcwise

#endif  // ARCWISE_TRAINING_CHECKPOINT_H_
