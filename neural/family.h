#ifndef ARCWISE_NEURAL_FAMILY_H_
#define ARCWISE_NEURAL_FAMILY_H_

#include "model/family.h"

namespace arcwise {

// Parsers whose scores come from a neural net. docs/neural.md describes the presets.
const Family& NeuralFamily();

}  // namespace arcwise

#endif  // ARCWISE_NEURAL_FAMILY_H_
