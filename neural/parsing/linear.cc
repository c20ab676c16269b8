#include "neural/parsing/linear.h"

#include "base/strings.h"
#include "neural/kernels/elementwise.h"
#include "neural/parsing/stored_matrix.h"

namespace arcwise::neural {

constexpr int kMostNarrowOutputs = 8;

static_assert(StoredMatrix::kMostColumns <= QuantizedRows::kMostColumns);

Linear::Linear(const Archive& archive, std::string_view name, int inputs, int outputs, Bias bias)
    : outputs_(outputs) {
  const StoredMatrix weights(archive, Concat(name, "/weights"), outputs, inputs);
  biases_ = bias == Bias::kNone
                ? Matrix(outputs, 1)
                : StoredMatrix(archive, Concat(name, "/biases"), outputs, 1).ToFloats();
  if (outputs <= kMostNarrowOutputs) {
    method_ = Method::kNarrow;
    floats_ = weights.ToFloats();
  } else if (weights.is_quantized()) {
    panels_ = Panels(weights.levels(), weights.steps(), biases_.values());
  } else {
    method_ = Method::kFloats;
    Transpose(weights.ToFloats().view(), floats_);
  }
}

Floats Linear::Apply(ConstFloats input, Workspace& workspace) const {
  if (method_ == Method::kIntegers) {
    Quantize(input, workspace.input);
    MultiplyIntegers(workspace.input, panels_, workspace.output);
  } else {
    if (method_ == Method::kNarrow) MultiplyNarrow(input, floats_.view(), workspace.output);
    if (method_ == Method::kFloats) MultiplyFloats(input, floats_, workspace.output);
    for (int row = 0; row < input.rows; ++row) AddTo(biases_.values(), workspace.output[row]);
  }
  return workspace.output.view().Rows(0, input.rows).Columns(0, outputs_);
}

}  // namespace arcwise::neural
