#include "nn/linear.h"

#include <utility>

#include "base/strings.h"
#include "nn/kernels/byte_products.h"
#include "nn/kernels/elementwise.h"
#include "nn/stored_matrix.h"

namespace arcwise::nn {

constexpr int kMostNarrowOutputs = 8;

static_assert(StoredMatrix::kMostColumns <= QuantizedRows::kMostColumns);

Linear::Linear(const Archive& archive, std::string_view name, int inputs, int outputs, Bias bias,
               Precision precision)
    : outputs_(outputs) {
  const StoredMatrix weights(archive, Concat(name, "/weights"), outputs, inputs);
  biases_ = bias == Bias::kNone
                ? Matrix(outputs, 1)
                : StoredMatrix(archive, Concat(name, "/biases"), outputs, 1).ToFloats();
  if (outputs <= kMostNarrowOutputs) {
    method_ = Method::kNarrow;
    floats_ = weights.ToFloats();
  } else if (weights.is_quantized() &&
             (precision == Precision::kBytes || archive.Has(kInputsInBytesKey))) {
    method_ = Method::kBytes;
    bytes_.Set(Transposed(weights.ToFloats().view()), ByteFactor::Side::kRight, Threads::kOne);
  } else if (weights.is_quantized()) {
    panels_ = Panels(weights.levels(), weights.steps(), biases_.values());
  } else {
    method_ = Method::kFloats;
    Transpose(weights.ToFloats().view(), floats_);
  }
}

Linear::Input& Linear::Input::Set(ConstFloats values) {
  values_ = values;
  is_quantized_ = is_in_bytes_ = false;
  return *this;
}

const QuantizedRows& Linear::Input::Quantized() {
  if (!std::exchange(is_quantized_, true)) Quantize(values_, quantized_);
  return quantized_;
}

const ByteFactor& Linear::Input::InBytes() {
  if (!std::exchange(is_in_bytes_, true))
    bytes_.Set({values_}, ByteFactor::Side::kLeft, Threads::kOne);
  return bytes_;
}

Floats Linear::Apply(Input& input, Workspace& workspace) const {
  const ConstFloats values = input.values();
  if (method_ == Method::kIntegers) {
    MultiplyIntegers(input.Quantized(), panels_, workspace.output);
  } else if (method_ == Method::kBytes) {
    MultiplyBytes(input.InBytes(), bytes_, Repeated(biases_.values()),
                  workspace.output.Resize(values.rows, outputs_), Threads::kOne);
  } else {
    if (method_ == Method::kNarrow) MultiplyNarrow(values, floats_.view(), workspace.output);
    if (method_ == Method::kFloats) MultiplyFloats(values, floats_, workspace.output);
    for (int row = 0; row < values.rows; ++row) AddTo(biases_.values(), workspace.output[row]);
  }
  return Result(values.rows, workspace);
}

Floats Linear::Apply(Input& input, std::span<const int> rows, Workspace& workspace) const {
  if (std::ssize(rows) == input.values().rows) return Apply(input, workspace);
  return Apply(Gather(input.values(), rows, workspace.gathered), workspace);
}

Floats Linear::Result(int rows, Workspace& workspace) const {
  return workspace.output.view().Rows(0, rows).Columns(0, outputs_);
}

}  // namespace arcwise::nn
