#include "neural/layers/blas.h"

#include <cblas.h>

#include <mutex>

namespace arcwise::neural {
namespace {

void Gemm(const Factor& left, const Factor& right, float kept, Floats result) {
  // OpenBLAS's own threads would split the sums by their number.
  static std::once_flag once;
  std::call_once(once, openblas_set_num_threads, 1);

  const auto way = [](const Factor& of) { return of.is_transposed ? CblasTrans : CblasNoTrans; };
  const int depth = left.is_transposed ? left.values.rows : left.values.columns;
  cblas_sgemm(CblasRowMajor, way(left), way(right), result.rows, result.columns, depth, 1,
              left.values.data, static_cast<int>(left.values.stride), right.values.data,
              static_cast<int>(right.values.stride), kept, result.data,
              static_cast<int>(result.stride));
}

}  // namespace

void Multiply(const Factor& left, const Factor& right, Floats product) {
  Gemm(left, right, 0, product);
}

void MultiplyAndAdd(const Factor& left, const Factor& right, Floats sum) {
  Gemm(left, right, 1, sum);
}

}  // namespace arcwise::neural
