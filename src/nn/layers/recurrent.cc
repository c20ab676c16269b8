#include "nn/layers/recurrent.h"

#include <cmath>
#include <ranges>

#include "nn/kernels/training_products.h"

namespace arcwise::nn {

Recurrent::Recurrent(Parameters& parameters, const std::string& name, Cell cell,
                     Direction direction, int inputs, int width)
    : cell_(cell),
      direction_(direction),
      width_(width),
      from_input_(parameters, name + "/input", inputs, GateCount(cell) * width),
      weights_(parameters.Get(name + "/recurrent/weights", GateCount(cell) * width, width,
                              0.5F / std::sqrt(static_cast<float>(width)))),
      gradient_(weights_.NewGradient()) {
  weights_.is_hidden_weights = true;
}

CellStep Recurrent::StepAt(Packing::Step step, Floats memory) {
  return {gates_.Rows(step.first, step.count), recurrent_.view().Rows(step.first, step.count),
          memory};
}

void Recurrent::Forward(ConstFloats input, const Packing& packing, Floats output) {
  packing_ = &packing;
  const std::span<const int> order = packing.order(direction_);
  gates_ = from_input_.Forward(Gather(input, order, input_));
  recurrent_.Resize(input.rows, gates_.columns);
  outputs_before_.Resize(input.rows, width_);
  memories_before_.Resize(input.rows, width_);
  output_.Reset(packing.steps().front().count, width_);
  memory_.Reset(output_.rows(), width_);

  for (const auto [first, count] : packing.steps()) {
    const Floats state = output_.view().Rows(0, count);
    const CellStep step = StepAt({first, count}, memory_.view().Rows(0, count));
    Copy(state, outputs_before_.view().Rows(first, count));
    Copy(step.memory, memories_before_.view().Rows(first, count));
    Multiply({state}, Transposed(weights_.values.view()), step.recurrent);
    StepCells(cell_, step, state);
    Scatter(state, order.subspan(first, count), output);
  }
}

void Recurrent::Backward(ConstFloats d_output, Floats d_input) {
  const std::span<const int> order = packing_->order(direction_);
  const std::span<const Packing::Step> steps = packing_->steps();
  Gather(d_output, order, d_output_);
  output_.Reset(steps.front().count, width_);
  memory_.Reset(output_.rows(), width_);

  for (size_t time = steps.size(); time-- > 0;) {
    const auto [first, count] = steps[time];
    const Floats d_state = output_.view().Rows(0, count);
    const CellStep step = StepAt(steps[time], memories_before_.view().Rows(first, count));
    AddTo(d_output_.view().Rows(first, count), d_state);
    StepCellsBackward(cell_, step, d_state, memory_.view().Rows(0, count));
    if (time > 0) Multiply({step.recurrent}, {weights_.values.view()}, d_state);
  }
  MultiplyAndAdd(Transposed(recurrent_.view()), {outputs_before_.view()}, gradient_.view());
  const Floats d_packed = from_input_.Backward(gates_);
  for (int i = 0; i < d_packed.rows; ++i) AddTo(d_packed[i], d_input[order[i]]);
}

Bidirectional::Bidirectional(Parameters& parameters, const std::string& name, Cell cell, int inputs,
                             int width, int directions)
    : inputs_(inputs), width_(width) {
  directions_.reserve(directions);
  for (const Direction way : kDirections | std::views::take(directions))
    directions_.emplace_back(parameters, name + (way == kForward ? "/forward" : "/backward"), cell,
                             way, inputs, width);
}

Floats Bidirectional::Forward(ConstFloats input, const Packing& packing) {
  const Floats output = output_.Resize(input.rows, static_cast<int>(directions_.size()) * width_);
  for (const Direction way : kDirections | std::views::take(directions_.size())) {
    directions_[way].Forward(input, packing, output.Columns(way * width_, width_));
  }
  return output;
}

Floats Bidirectional::Backward(ConstFloats d_output) {
  const Floats d_input = d_input_.Reset(d_output.rows, inputs_);
  for (const Direction way : kDirections | std::views::take(directions_.size())) {
    directions_[way].Backward(d_output.Columns(way * width_, width_), d_input);
  }
  return d_input;
}

}  // namespace arcwise::nn
