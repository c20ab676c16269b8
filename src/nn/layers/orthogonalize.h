#ifndef ARCWISE_NN_LAYERS_ORTHOGONALIZE_H_
#define ARCWISE_NN_LAYERS_ORTHOGONALIZE_H_

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// Brings all but the smallest singular values of a matrix near 1, and keeps its singular vectors.
// This is the Newton-Schulz iteration of the Muon optimiser (Jordan et al. 2024).
void Orthogonalize(Matrix& matrix);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_ORTHOGONALIZE_H_
