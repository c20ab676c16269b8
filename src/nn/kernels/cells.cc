#include "nn/kernels/cells.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/cells.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <array>
#include <span>
#include "nn/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

// As many neighbouring cells of one sequence as a vector holds.
template <typename D>
struct Cells {
  using V = hn::Vec<D>;

  D d;
  float* gates;
  float* recurrent;
  float* memory;
  ptrdiff_t width;

  HWY_INLINE V Gate(int gate) const { return LoadU(d, gates + gate * width); }
  HWY_INLINE V Recurrent(int gate) const { return LoadU(d, recurrent + gate * width); }
  HWY_INLINE V Sum(int gate) const { return Add(Gate(gate), Recurrent(gate)); }

  HWY_INLINE V SetGate(int gate, V value) const {
    StoreU(value, d, gates + gate * width);
    return value;
  }

  HWY_INLINE void SetGradients(int gate, V of_input, V of_recurrent) const {
    SetGate(gate, of_input);
    StoreU(of_recurrent, d, recurrent + gate * width);
  }
  HWY_INLINE void SetGradients(int gate, V of_both) const { SetGradients(gate, of_both, of_both); }

  HWY_INLINE void Open(int gate) const { SetGate(gate, Sigmoid(d, Sum(gate))); }

  // The forward steps return the output. They find the gates of SigmoidGates() open.
  HWY_INLINE V Lstm() const {
    const V input = Gate(0);
    const V forget = Gate(1);
    const V candidate = SetGate(2, Tanh(d, Sum(2)));
    const V output = Gate(3);
    const V after = MulThenAdd(forget, LoadU(d, memory), Mul(input, candidate));
    StoreU(after, d, memory);
    return Mul(output, Tanh(d, after));
  }

  HWY_INLINE V Gru() const {
    const V reset = Gate(0);
    const V keep = Gate(1);
    const V candidate = SetGate(2, Tanh(d, MulThenAdd(reset, Recurrent(2), Gate(2))));
    const V after = MulThenAdd(keep, Sub(LoadU(d, memory), candidate), candidate);
    StoreU(after, d, memory);
    return after;
  }

  HWY_INLINE V Plain(Cell cell) const {
    return SetGate(0, cell == Cell::kTanh ? Tanh(d, Sum(0)) : Max(Sum(0), Zero(d)));
  }

  HWY_INLINE V Forward(Cell cell) const {
    if (cell == Cell::kLstm) return Lstm();
    return cell == Cell::kGru ? Gru() : Plain(cell);
  }

  // The backward steps return the gradient of the earlier memory.
  HWY_INLINE V LstmBackward(V d_output, V d_memory) const {
    const V input = Gate(0);
    const V forget = Gate(1);
    const V candidate = Gate(2);
    const V output = Gate(3);
    const V before = LoadU(d, memory);
    const V shown = Tanh(d, MulThenAdd(forget, before, Mul(input, candidate)));
    const V d_after = MulThenAdd(Mul(d_output, output), TanhSlope(d, shown), d_memory);
    SetGradients(0, Mul(Mul(d_after, candidate), SigmoidSlope(input)));
    SetGradients(1, Mul(Mul(d_after, before), SigmoidSlope(forget)));
    SetGradients(2, Mul(Mul(d_after, input), TanhSlope(d, candidate)));
    SetGradients(3, Mul(Mul(d_output, shown), SigmoidSlope(output)));
    return Mul(d_after, forget);
  }

  HWY_INLINE V GruBackward(V d_output, V d_memory) const {
    const V reset = Gate(0);
    const V keep = Gate(1);
    const V candidate = Gate(2);
    const V d_after = Add(d_output, d_memory);
    const V d_before = Mul(d_after, keep);
    const V d_candidate = Mul(Sub(d_after, d_before), TanhSlope(d, candidate));
    SetGradients(0, Mul(Mul(d_candidate, Recurrent(2)), SigmoidSlope(reset)));
    SetGradients(1, Mul(Mul(d_after, Sub(LoadU(d, memory), candidate)), SigmoidSlope(keep)));
    SetGradients(2, d_candidate, Mul(d_candidate, reset));
    return d_before;
  }

  HWY_INLINE V Backward(Cell cell, V d_output, V d_memory) const {
    if (cell == Cell::kLstm) return LstmBackward(d_output, d_memory);
    if (cell == Cell::kGru) return GruBackward(d_output, d_memory);
    SetGradients(0, cell == Cell::kTanh ? Mul(d_output, TanhSlope(d, Gate(0)))
                                        : IfThenElseZero(Gt(Gate(0), Zero(d)), d_output));
    return Zero(d);
  }
};

template <typename D>
HWY_INLINE Cells<D> CellsAt(D d, const CellStep& step, int row, size_t i) {
  return {d, &step.gates[row][i], &step.recurrent[row][i], &step.memory[row][i],
          step.memory.columns};
}

std::span<const int> SigmoidGates(Cell cell) {
  static constexpr std::array kGates = {0, 1, 3};
  if (cell == Cell::kLstm) return kGates;
  return std::span(kGates).first(cell == Cell::kGru ? 2 : 0);
}

// In one loop, the chains of operations would be too long for the processor to overlap.
void StepCells(Cell cell, CellStep step, Floats output) {
  for (int row = 0; row < output.rows; ++row) {
    for (const int gate : SigmoidGates(cell))
      ForEachVector(output.columns,
                    [&](auto d, size_t i) HWY_ATTR { CellsAt(d, step, row, i).Open(gate); });
    ForEachVector(output.columns, [&](auto d, size_t i) HWY_ATTR {
      const auto cells = CellsAt(d, step, row, i);
      StoreU(cells.Forward(cell), d, &output[row][i]);
    });
  }
}

void StepCellsBackward(Cell cell, CellStep step, ConstFloats d_output, Floats d_memory) {
  for (int row = 0; row < d_output.rows; ++row) {
    ForEachVector(d_output.columns, [&](auto d, size_t i) HWY_ATTR {
      const auto cells = CellsAt(d, step, row, i);
      const auto shown = LoadU(d, &d_output[row][i]);
      const auto kept = LoadU(d, &d_memory[row][i]);
      StoreU(cells.Backward(cell, shown, kept), d, &d_memory[row][i]);
    });
  }
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(StepCells);
HWY_EXPORT(StepCellsBackward);

void StepCells(Cell cell, const CellStep& step, Floats output) {
  HWY_DYNAMIC_DISPATCH(StepCells)(cell, step, output);
}

void StepCellsBackward(Cell cell, const CellStep& step, ConstFloats d_output, Floats d_memory) {
  HWY_DYNAMIC_DISPATCH(StepCellsBackward)(cell, step, d_output, d_memory);
}

}  // namespace arcwise::nn
#endif
