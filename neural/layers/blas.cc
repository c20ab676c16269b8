#include "neural/layers/blas.h"

#include <cblas.h>

#include <cmath>
#include <mutex>

namespace arcwise::neural {
namespace {

// OpenBLAS's own threads would split the sums by their number.
void UseOneThread() {
  static std::once_flag once;
  std::call_once(once, openblas_set_num_threads, 1);
}

void Gemm(const Factor& left, const Factor& right, float kept, Floats result) {
  UseOneThread();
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

void Scale(float factor, std::span<float> values) {
  UseOneThread();
  cblas_sscal(static_cast<int>(values.size()), factor, values.data(), 1);
}

float Norm(std::span<const float> values) {
  UseOneThread();
  return std::sqrt(cblas_sdot(static_cast<int>(values.size()), values.data(), 1, values.data(), 1));
}

}  // namespace arcwise::neural
