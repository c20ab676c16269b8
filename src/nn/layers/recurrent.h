#ifndef ARCWISE_NN_LAYERS_RECURRENT_H_
#define ARCWISE_NN_LAYERS_RECURRENT_H_

#include <array>
#include <string>
#include <vector>

#include "nn/kernels/cells.h"
#include "nn/layers/feed_forward.h"
#include "nn/packing.h"

namespace arcwise::nn {

// A layer of cells that reads a batch of sequences in one direction, from a state of zeros. It
// follows the conventions of feed_forward.h.
class Recurrent {
 public:
  Recurrent(Parameters& parameters, const std::string& name, Cell cell, Direction direction,
            int inputs, int width);

  // The packing must last until Backward().
  void Forward(ConstFloats input, const Packing& packing, Floats output);

  // Adds to `d_input`.
  void Backward(ConstFloats d_output, Floats d_input);

 private:
  // The rows of one step, with this memory.
  CellStep StepAt(Packing::Step step, Floats memory);

  Cell cell_;
  Direction direction_;
  int width_;
  Dense from_input_;
  Parameter& weights_;  // From the previous output.
  Matrix& gradient_;
  const Packing* packing_ = nullptr;

  // A row for each item, in the packing's order.
  Matrix input_;
  Floats gates_;
  Matrix recurrent_;
  Matrix outputs_before_;
  Matrix memories_before_;
  Matrix d_output_;

  // A row for each sequence: the state, or on the way back its gradient.
  Matrix output_;
  Matrix memory_;
};

// One Recurrent layer for each of the first few directions, with their outputs side by side.
class Bidirectional {
 public:
  Bidirectional(Parameters& parameters, const std::string& name, Cell cell, int inputs, int width,
                int directions = 2);

  Floats Forward(ConstFloats input, const Packing& packing);
  Floats Backward(ConstFloats d_output);

 private:
  int inputs_;
  int width_;
  std::vector<Recurrent> directions_;
  Matrix output_;
  Matrix d_input_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_RECURRENT_H_
