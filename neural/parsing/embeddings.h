#ifndef ARCWISE_NEURAL_PARSING_EMBEDDINGS_H_
#define ARCWISE_NEURAL_PARSING_EMBEDDINGS_H_

#include <vector>

#include "model/insight.h"
#include "model/scheme.h"
#include "model/settings.h"
#include "neural/parsing/stored_matrix.h"

namespace arcwise::neural {

// The vectors that a net reads for the words and for the tags that it was trained with.
std::vector<NamedVectors> InputVectors(const Archive& archive, const Settings& settings,
                                       const Scheme& scheme);

// A row of `matrix` for each label, from `first_row` on.
NamedVectors LabelVectors(const Scheme& scheme, const StoredMatrix& matrix, int first_row);

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_PARSING_EMBEDDINGS_H_
