#ifndef ARCWISE_TRAINING_EPOCHS_H_
#define ARCWISE_TRAINING_EPOCHS_H_

#include "model/task.h"
#include "model/training.h"
#include "training/checkpoint.h"

namespace arcwise {

// Trains a model of any family. The same arguments give the same bytes on one kind of processor,
// with any number of threads.
Model Train(const Task& task, const Spec& spec, TrainingData data,
            const TrainingMonitor& monitor = {}, const Checkpointing& checkpointing = {});

// The scores of a model's predictions for the gold examples, by the measures that rank.
std::vector<NamedScore> Test(const Task& task, const Model& model, const Examples& gold);

}  // namespace arcwise

#endif  // ARCWISE_TRAINING_EPOCHS_H_
