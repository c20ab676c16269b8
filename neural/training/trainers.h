#ifndef ARCWISE_NEURAL_TRAINING_TRAINERS_H_
#define ARCWISE_NEURAL_TRAINING_TRAINERS_H_

#include <memory>

#include "dependency/parser_method.h"
#include "neural/settings.h"

namespace arcwise::nn {

// Learns what LoadWindowParser() loads.
std::unique_ptr<Trainer> NewWindowTrainer(const ParserJob& job, const WindowSettings& settings);

// Learns what LoadBiaffineParser() loads.
std::unique_ptr<Trainer> NewBiaffineTrainer(const ParserJob& job, const BiaffineSettings& settings);

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_TRAINING_TRAINERS_H_
