#ifndef ARCWISE_NEURAL_PARSING_EMBEDDINGS_H_
#define ARCWISE_NEURAL_PARSING_EMBEDDINGS_H_

#include <vector>

#include "dependency/scheme.h"
#include "model/insight.h"
#include "neural/settings.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

// The vectors that a net reads for the words and for the tags that it was trained with.
std::vector<NamedVectors> InputVectors(const Archive& archive, const InputSettings& settings,
                                       const Scheme& scheme);

// A row of `matrix` for each label, from `first_row` on.
NamedVectors LabelVectors(const Scheme& scheme, const StoredMatrix& matrix, int first_row);

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_EMBEDDINGS_H_
