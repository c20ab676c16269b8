#ifndef ARCWISE_NN_KERNELS_CELLS_H_
#define ARCWISE_NN_KERNELS_CELLS_H_

#include <string_view>

#include "nn/kernels/matrix.h"

namespace arcwise::nn {

// An LSTM has the gates input, forget, candidate and output. A GRU has reset, keep and candidate;
// it resets after the recurrent product, and its memory is its output. Elman's plain
// cell has no gates, but one sum that goes through tanh or ReLU.
enum class Cell { kLstm, kGru, kTanh, kRelu };

constexpr int GateCount(Cell cell) {
  return cell == Cell::kLstm ? 4 : (cell == Cell::kGru ? 3 : 1);
}

// One step in time of many sequences, a row each. Gates stand side by side in a row.
struct CellStep {
  Floats gates;      // The products of the input.
  Floats recurrent;  // The products of the previous output.
  Floats memory;     // As the previous step left it.
};

// Activates the gates in place, updates the memory and writes the output.
void StepCells(Cell cell, const CellStep& step, Floats output);

// `step` has the gates that StepCells() left and the memory that it found. Replaces both products
// with their gradients, and takes `d_memory` from after the step to before it.
void StepCellsBackward(Cell cell, const CellStep& step, ConstFloats d_output, Floats d_memory);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_CELLS_H_
