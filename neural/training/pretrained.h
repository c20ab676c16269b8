#ifndef ARCWISE_NEURAL_TRAINING_PRETRAINED_H_
#define ARCWISE_NEURAL_TRAINING_PRETRAINED_H_

#include "model/trainer.h"
#include "neural/input/lexicon.h"
#include "neural/kernels/matrix.h"

namespace arcwise::neural {

// Reads the file of the setting "embeddings", adds its words to an empty lexicon, and returns their
// vectors in the same order, all scaled by one factor to suit the net. It keeps the first
// "embedding-words" and any that the training data has. Case is ignored, and the first spelling
// wins, since these files list the commonest words first. `forms` gets the words themselves.
Matrix ReadPretrained(const TrainingJob& job, Lexicon& lexicon, std::vector<std::string>& forms);

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_TRAINING_PRETRAINED_H_
