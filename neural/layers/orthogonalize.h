#ifndef ARCWISE_NEURAL_LAYERS_ORTHOGONALIZE_H_
#define ARCWISE_NEURAL_LAYERS_ORTHOGONALIZE_H_

#include "neural/kernels/matrix.h"

namespace arcwise::neural {

// Brings all but the smallest singular values of a matrix near 1, and keeps its singular vectors.
// This is the Newton-Schulz iteration of the Muon optimiser (Jordan et al. 2024).
void Orthogonalize(Matrix& matrix);

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_LAYERS_ORTHOGONALIZE_H_
