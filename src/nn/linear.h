#ifndef ARCWISE_NN_LINEAR_H_
#define ARCWISE_NN_LINEAR_H_

#include <string_view>
#include <vector>

#include "model/archive.h"
#include "nn/kernels/byte_factor.h"
#include "nn/kernels/matrix.h"
#include "nn/kernels/products.h"

namespace arcwise::nn {

enum class Bias { kNone, kLearned };

// What a quantised layer rounds its input to. Bytes are coarser, and quicker in a large layer.
enum class Precision { kTwelveBits, kBytes };

// If an archive has this key, all of its layers take Precision::kBytes.
inline constexpr std::string_view kInputsInBytesKey = "inputs-in-bytes";

// A trained Dense layer, for parsing. It multiplies in integers if its weights are quantised,
// unless it has so few outputs that quantising the input would take longer than the product.
class Linear {
 public:
  // Rows of floats that are quantised when a layer first needs that, and so only once.
  class Input {
   public:
    // Keeps a view.
    Input& Set(ConstFloats values);
    ConstFloats values() const { return values_; }

   private:
    friend class Linear;

    const QuantizedRows& Quantized();
    const ByteFactor& InBytes();

    ConstFloats values_;
    QuantizedRows quantized_;
    bool is_quantized_ = false;
    ByteFactor bytes_;
    bool is_in_bytes_ = false;
  };

  // Holds the result of Apply().
  struct Workspace {
    Input input;
    Matrix gathered;
    Matrix output;
  };

  Linear(const Archive& archive, std::string_view name, int inputs, int outputs,
         Bias bias = Bias::kLearned, Precision precision = Precision::kTwelveBits);

  // The input must lie outside the workspace.
  Floats Apply(Input& input, Workspace& workspace) const;
  Floats Apply(ConstFloats input, Workspace& workspace) const {
    return Apply(workspace.input.Set(input), workspace);
  }
  // To some rows only, which are in order.
  Floats Apply(Input& input, std::span<const int> rows, Workspace& workspace) const;

 private:
  enum class Method { kIntegers, kBytes, kFloats, kNarrow };

  Floats Result(int rows, Workspace& workspace) const;

  int outputs_;
  Method method_ = Method::kIntegers;
  Panels panels_;
  ByteFactor bytes_;
  Matrix floats_;
  Matrix biases_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LINEAR_H_
