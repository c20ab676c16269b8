#ifndef ARCWISE_NN_LAYERS_PARAMETERS_H_
#define ARCWISE_NN_LAYERS_PARAMETERS_H_

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "model/archive.h"
#include "nn/kernels/byte_factor.h"
#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// The gradient of a large table, of which a batch touches few rows.
class SparseGradient {
 public:
  SparseGradient(int rows, int columns) : columns_(columns), places_(rows, kUntouched) {}

  // Zeros at first. The span lasts until another row is asked for.
  std::span<float> Row(int row);

  // In the order in which they were first asked for.
  std::span<const int> touched() const { return touched_; }

  void Clear();

 private:
  static constexpr int kUntouched = -1;

  size_t columns_;
  std::vector<int> places_;
  std::vector<int> touched_;
  std::vector<float> values_;
};

// A matrix that is learned. Each layer that uses it adds to a gradient of its own, so threads share
// nothing that they write. A parameter has gradients of one kind only.
struct Parameter {
  Matrix& NewGradient() { return gradients.emplace_back(values.rows(), values.columns()); }
  SparseGradient& NewSparseGradient() {
    return sparse_gradients.emplace_back(values.rows(), values.columns());
  }

  Matrix values;
  Matrix means;  // The optimiser's moments.
  Matrix squares;
  std::deque<Matrix> gradients;
  std::deque<SparseGradient> sparse_gradients;

  // Whether it is the weights of a layer that feeds another, which Muon treats as a whole.
  bool is_hidden_weights = false;

  // Its learning rate, as a share of the net's.
  float rate_share = 1;

  // If present, a Dense layer multiplies in bytes, both forward and backward.
  struct Bytes {
    ByteFactor upright;
    ByteFactor transposed;
  };
  std::optional<Bytes> bytes;

  // Rows of a table with sparse gradients that keep their values.
  int first_frozen = 0;
  int frozen_count = 0;
};

// All the parameters of a net, by name. Building the layers of a net again on the same Parameters
// gives a copy for another thread, with the same weights.
class Parameters {
 public:
  // `start` is a model to take the weights from, or null. It must outlive this object.
  Parameters(uint64_t seed, const Archive* start) : seed_(seed), start_(start) {}

  // On the first call for a name, makes the parameter: uniformly random with the standard deviation
  // `spread`, except for the rows that the starting model has.
  Parameter& Get(const std::string& name, int rows, int columns, float spread);

  std::map<std::string, Parameter>& all() { return parameters_; }
  const Archive* start() const { return start_; }

  // Brings the bytes of those that have any up to date. Uses all threads.
  void RoundToBytes();

  // Writes each as a StoredMatrix of its name.
  void Save(ArchiveWriter& writer, bool quantize) const;

  // The exact weights and moments, for a checkpoint.
  void SaveState(ArchiveWriter& writer) const;
  void LoadState(const Archive& archive);

 private:
  void CopyFromStart(const std::string& name, Matrix& values) const;

  uint64_t seed_;
  const Archive* start_;
  std::map<std::string, Parameter> parameters_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_PARAMETERS_H_
