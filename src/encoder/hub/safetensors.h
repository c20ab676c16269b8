#ifndef ARCWISE_ENCODER_HUB_SAFETENSORS_H_
#define ARCWISE_ENCODER_HUB_SAFETENSORS_H_

#include <cstdint>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// A file of named tensors: the length of a header, that header in JSON, and then their bytes.
class Safetensors {
 public:
  // Reads the header. Fails if that is damaged, or the file is too short for it.
  explicit Safetensors(std::string path);

  bool Has(const std::string& name) const { return tensors_.contains(name); }

  // From floats of 32 or 16 bits. A vector is one column. Fails unless the tensor has this shape
  // and values that a model may hold.
  Matrix Read(const std::string& name, int rows, int columns);

 private:
  struct Tensor {
    std::string type;
    std::vector<uint64_t> shape;
    uint64_t start;
    uint64_t end;
  };

  [[noreturn]] void FailDamaged(std::string_view cause) const;

  std::string path_;
  std::ifstream file_;
  uint64_t data_start_ = 0;
  std::map<std::string, Tensor> tensors_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_HUB_SAFETENSORS_H_
