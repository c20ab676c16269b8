#include "nn/layers/orthogonalize.h"

#include <cmath>
#include <utility>

#include "nn/kernels/elementwise.h"
#include "nn/kernels/training_products.h"

namespace arcwise::nn {
namespace {

// Each round takes a singular value s to s (kLinear + kCubic s^2 + kQuintic s^4). The steep start
// lifts small values in few rounds, and the large ones then wander between 0.7 and 1.2.
constexpr int kRounds = 4;
constexpr float kLinear = 3.4445F;
constexpr float kCubic = -4.7750F;
constexpr float kQuintic = 2.0315F;

}  // namespace

void Orthogonalize(Matrix& matrix) {
  // The Frobenius norm bounds every singular value.
  Scale(1 / (Norm(matrix.values()) + 1e-12F), matrix.values());

  const bool is_tall = matrix.rows() > matrix.columns();
  const int side = std::min(matrix.rows(), matrix.columns());
  Matrix gram(side, side);
  Matrix polynomial(side, side);
  Matrix next(matrix.rows(), matrix.columns());
  for (int round = 0; round < kRounds; ++round) {
    Multiply({matrix.view(), is_tall}, {matrix.view(), !is_tall}, gram.view());
    Multiply({gram.view()}, {gram.view()}, polynomial.view());
    Scale(kQuintic, polynomial.values());
    Scale(kCubic, gram.values());
    AddTo(gram.values(), polynomial.values());
    for (int i = 0; i < side; ++i) polynomial[i][i] += kLinear;
    if (is_tall) {
      Multiply({matrix.view()}, {polynomial.view()}, next.view());
    } else {
      Multiply({polynomial.view()}, {matrix.view()}, next.view());
    }
    std::swap(matrix, next);
  }
}

}  // namespace arcwise::nn
