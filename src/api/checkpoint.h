#ifndef ARCWISE_SRC_API_CHECKPOINT_H_
#define ARCWISE_SRC_API_CHECKPOINT_H_

#include <cstdint>
#include <optional>
#include <string>

#include "api/training.h"
#include "base/stopwatch.h"

namespace arcwise {

// How far a training run has come, apart from the state of its Trainer.
struct RunState {
  int epochs = 0;
  int best_epoch = 0;
  double best_score = 0;
  std::optional<Archive> best_model;  // Empty without dev data.
};

// The file in which a training run keeps its state. It appears whole or not at all.
class Checkpoint {
 public:
  Checkpoint(const ParserSpec& spec, const TrainingData& data);

  // If the run is to be resumed and the file exists, restores a new trainer from it. Fails if the
  // file comes from other data or settings.
  RunState Resume(Trainer& trainer) const;

  // Writes the file if that is due. If it cannot be written, `warn` hears of it once.
  void Offer(const RunState& state, const Trainer& trainer,
             const std::function<void(const std::string&)>& warn);

 private:
  Checkpointing options_;
  uint64_t fingerprint_ = 0;
  Stopwatch since_written_;
  bool has_warned_ = false;
};

}  // namespace arcwise

#endif  // ARCWISE_SRC_API_CHECKPOINT_H_
