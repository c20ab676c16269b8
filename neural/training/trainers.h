#ifndef ARCWISE_NEURAL_TRAINING_TRAINERS_H_
#define ARCWISE_NEURAL_TRAINING_TRAINERS_H_

#include <memory>

#include "model/trainer.h"

namespace arcwise::neural {

// Learns what LoadWindowParser() loads.
std::unique_ptr<Trainer> NewWindowTrainer(const TrainingJob& job);

// Learns what LoadBiaffineParser() loads.
std::unique_ptr<Trainer> NewBiaffineTrainer(const TrainingJob& job);

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_TRAINING_TRAINERS_H_
