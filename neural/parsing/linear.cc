#include "neural/parsing/linear.h"

#include "base/strings.h"
#include "neural/kernels/elementwise.h"
#include "neural/parsing/stored_matrix.h"

namespace arcwise::neural {

static_assert(StoredMatrix::kMostColumns <= QuantizedRows::kMostColumns);

Linear::Linear(const Archive& archive, std::string_view name, int inputs, int outputs, Bias bias)
    : outputs_(outputs) {
  const StoredMatrix weights(archive, Concat(name, "/weights"), outputs, inputs);
  biases_ = bias == Bias::kNone
                ? Matrix(outputs, 1)
                : StoredMatrix(archive, Concat(name, "/biases"), outputs, 1).ToFloats();
  is_quantized_ = weights.is_quantized();
  if (is_quantized_) {
    panels_ = Panels(weights.levels(), weights.steps(), biases_.values());
  } else {
    Transpose(weights.ToFloats().view(), transposed_);
  }
}

Floats Linear::Apply(ConstFloats input, Workspace& workspace) const {
  if (is_quantized_) {
    Quantize(input, workspace.input);
    MultiplyIntegers(workspace.input, panels_, workspace.output);
  } else {
    MultiplyFloats(input, transposed_, workspace.output);
    for (int row = 0; row < input.rows; ++row) AddTo(biases_.values(), workspace.output[row]);
  }
  return workspace.output.view().Rows(0, input.rows).Columns(0, outputs_);
}

}  // namespace arcwise::neural
