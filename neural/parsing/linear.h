#ifndef ARCWISE_NEURAL_PARSING_LINEAR_H_
#define ARCWISE_NEURAL_PARSING_LINEAR_H_

#include <string_view>
#include <vector>

#include "model/archive.h"
#include "neural/kernels/matrix.h"
#include "neural/kernels/products.h"

namespace arcwise::neural {

enum class Bias { kNone, kLearned };

// A trained Dense layer, for parsing. It multiplies in integers if its weights are quantised,
// unless it has so few outputs that quantising the input would take longer than the product.
class Linear {
 public:
  // Holds the result of Apply().
  struct Workspace {
    QuantizedRows input;
    Matrix output;
  };

  Linear(const Archive& archive, std::string_view name, int inputs, int outputs,
         Bias bias = Bias::kLearned);

  // The input must lie outside the workspace.
  Floats Apply(ConstFloats input, Workspace& workspace) const;

 private:
  enum class Method { kIntegers, kFloats, kNarrow };

  int outputs_;
  Method method_ = Method::kIntegers;
  Panels panels_;
  Matrix floats_;
  Matrix biases_;
};

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_PARSING_LINEAR_H_
