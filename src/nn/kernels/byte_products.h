#ifndef ARCWISE_NN_KERNELS_BYTE_PRODUCTS_H_
#define ARCWISE_NN_KERNELS_BYTE_PRODUCTS_H_

#include "nn/kernels/byte_factor.h"

namespace arcwise::nn {

// result = base + left * right. The sums are exact, so they are the same on every target and in
// every batch. `base` may be the result itself, a Repeated() row, or empty.
void MultiplyBytes(const ByteFactor& left, const ByteFactor& right, ConstFloats base, Floats result,
                   Threads threads);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_BYTE_PRODUCTS_H_
