// The kernels of the nets, at the sizes that the presets use. Items are multiply-adds for the
// products, and numbers elsewhere.

#include <benchmark/benchmark.h>

#include <vector>

#include "base/random.h"
#include "nn/kernels/cells.h"
#include "nn/kernels/elementwise.h"
#include "nn/kernels/fixed_point.h"
#include "nn/kernels/products.h"
#include "nn/kernels/updates.h"

namespace arcwise::nn {
namespace {

constexpr int kRows = 16;
constexpr int kColumns = 256;
constexpr int kNumbers = kRows * kColumns;

Matrix RandomMatrix(int rows = kRows, int columns = kColumns) {
  Random random(1);
  Matrix matrix(rows, columns);
  for (float& value : matrix.values()) value = 2 * random.Uniform() - 1;
  return matrix;
}

template <typename Kernel>
void Time(benchmark::State& state, int64_t items, const Kernel& kernel) {
  while (state.KeepRunning()) {
    kernel();
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * items);
}

void NeuralQuantize(benchmark::State& state) {
  const Matrix values = RandomMatrix();
  QuantizedRows quantized;
  Time(state, kNumbers, [&] { Quantize(values.view(), quantized); });
}
BENCHMARK(NeuralQuantize);

void NeuralMultiplyIntegers(benchmark::State& state) {
  const int outputs = static_cast<int>(state.range(0));
  const Table<int8_t> levels(outputs, kColumns);
  const Matrix steps = RandomMatrix(1, outputs);
  const Panels weights(levels.view(), steps[0], steps[0]);
  QuantizedRows input;
  Quantize(RandomMatrix().view(), input);
  Matrix output;
  Time(state, kNumbers * state.range(0), [&] { MultiplyIntegers(input, weights, output); });
}
BENCHMARK(NeuralMultiplyIntegers)->Arg(101)->Arg(512);

void NeuralMultiplyFloats(benchmark::State& state) {
  const Matrix values = RandomMatrix();
  Matrix transposed;
  Transpose(values.view(), transposed);
  Matrix output;
  Time(state, int64_t{kNumbers} * kRows,
       [&] { MultiplyFloats(values.view(), transposed, output); });
}
BENCHMARK(NeuralMultiplyFloats);

void NeuralMultiplyNarrow(benchmark::State& state) {
  const Matrix input = RandomMatrix();
  const Matrix weights = RandomMatrix(3);
  Matrix output;
  Time(state, kNumbers * 3, [&] { MultiplyNarrow(input.view(), weights.view(), output); });
}
BENCHMARK(NeuralMultiplyNarrow);

void NeuralToFixedPoint(benchmark::State& state) {
  const Matrix values = RandomMatrix();
  std::vector<int16_t> fixed(kNumbers);
  Time(state, kNumbers, [&] { ToFixedPoint(values.values(), fixed.data()); });
}
BENCHMARK(NeuralToFixedPoint);

// The argument is the number of rows in the table, which decides the cache that they come from.
void NeuralSumFixedPoint(benchmark::State& state) {
  const Table<int16_t> table(static_cast<int>(state.range(0)), kColumns);
  Random random(1);
  std::vector<const int16_t*> rows(kRows);
  std::vector<float> sum(kColumns);
  Time(state, kNumbers, [&] {
    for (const int16_t*& row : rows) row = table[random.Below(table.rows())].data();
    SumFixedPoint(rows, rows, sum);
  });
}
BENCHMARK(NeuralSumFixedPoint)->Arg(64)->Arg(32768);

void NeuralAddTo(benchmark::State& state) {
  const Matrix values = RandomMatrix();
  Matrix sum(kRows, kColumns);
  Time(state, kNumbers, [&] { AddTo(values.view(), sum.view()); });
}
BENCHMARK(NeuralAddTo);

void NeuralAddLevelsTo(benchmark::State& state) {
  const std::vector<int8_t> levels(kColumns, 1);
  std::vector<float> sum(kColumns);
  Time(state, kColumns, [&] { AddLevelsTo(levels, 0.5F, sum); });
}
BENCHMARK(NeuralAddLevelsTo);

void NeuralActivate(benchmark::State& state, Activation activation) {
  const Matrix input = RandomMatrix();
  Matrix output(kRows, kColumns);
  Time(state, kNumbers, [&] { Activate(activation, input.view(), output.view()); });
}
BENCHMARK_CAPTURE(NeuralActivate, cube, Activation::kCube);
BENCHMARK_CAPTURE(NeuralActivate, tanh, Activation::kTanh);
BENCHMARK_CAPTURE(NeuralActivate, relu, Activation::kRelu);

// This and the next work on zeros, which repeated scaling cannot make subnormal or infinite.
void NeuralActivateBackward(benchmark::State& state) {
  const Matrix input = RandomMatrix();
  Matrix gradient(kRows, kColumns);
  Time(state, kNumbers,
       [&] { ActivateBackward(Activation::kCube, input.view(), gradient.view()); });
}
BENCHMARK(NeuralActivateBackward);

void NeuralDropOut(benchmark::State& state) {
  const Table<uint8_t> draws(kRows, kColumns);
  Matrix values(kRows, kColumns);
  Time(state, kNumbers, [&] { DropOut(draws.view(), 128, 2, values.view()); });
}
BENCHMARK(NeuralDropOut);

// Includes restoring the products, which a step overwrites.
void NeuralCells(benchmark::State& state, Cell cell, bool backward) {
  const Matrix products = RandomMatrix(kRows, GateCount(cell) * kColumns);
  Matrix gates = products;
  Matrix recurrent = products;
  Matrix memory = RandomMatrix();
  Matrix output = RandomMatrix();
  Matrix d_memory = RandomMatrix();
  const CellStep step = {gates.view(), recurrent.view(), memory.view()};
  Time(state, kNumbers, [&] {
    Copy(products.view(), step.gates);
    Copy(products.view(), step.recurrent);
    if (backward) {
      StepCellsBackward(cell, step, output.view(), d_memory.view());
    } else {
      StepCells(cell, step, output.view());
    }
  });
}
BENCHMARK_CAPTURE(NeuralCells, lstm, Cell::kLstm, false);
BENCHMARK_CAPTURE(NeuralCells, gru, Cell::kGru, false);
BENCHMARK_CAPTURE(NeuralCells, lstm_backward, Cell::kLstm, true);
BENCHMARK_CAPTURE(NeuralCells, gru_backward, Cell::kGru, true);

void NeuralDescend(benchmark::State& state, Rule rule) {
  const Matrix gradient = RandomMatrix();
  Matrix learned(3, kNumbers);
  const Update update = {rule, 1e-3F, 1e-3F, 1, 1};
  Time(state, kNumbers, [&] {
    Descend(update, gradient.values(), learned[0].data(), learned[1].data(), learned[2].data());
  });
}
BENCHMARK_CAPTURE(NeuralDescend, adagrad, Rule::kAdaGrad);
BENCHMARK_CAPTURE(NeuralDescend, adam, Rule::kAdam);

}  // namespace
}  // namespace arcwise::nn
