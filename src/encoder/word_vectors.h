#ifndef ARCWISE_ENCODER_WORD_VECTORS_H_
#define ARCWISE_ENCODER_WORD_VECTORS_H_

#include "encoder/lexicon.h"
#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// Reads the file of the setting "embeddings", adds its words to an empty lexicon, and returns their
// vectors in the same order, all scaled by one factor to suit the net. It keeps the first
// "embedding-words" and any that the training data has. Case is ignored, and the first spelling
// wins, since these files list the commonest words first. `forms` gets the words themselves.
Matrix ReadWordVectors(std::span<const Sentence> sentences, const InputSettings& settings,
                       Lexicon& lexicon, std::vector<std::string>& forms);

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_WORD_VECTORS_H_
