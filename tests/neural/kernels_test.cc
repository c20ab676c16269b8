#include <gmock/gmock.h>

#include <array>

#include "nn/kernels/cells.h"
#include "nn/kernels/elementwise.h"
#include "nn/kernels/fixed_point.h"
#include "nn/kernels/products.h"
#include "nn/kernels/updates.h"
#include "numeric.h"
#include "support/support.h"

namespace arcwise::nn {
namespace {

using testing::FloatNear;
using testing::Pointwise;

// Two of the widest vectors and a remainder.
constexpr int kWidth = 37;

// The kernel must give the same bits on every target, and be within `tolerance` of its twin.
void ExpectOnEveryTarget(const std::function<std::vector<float>()>& kernel,
                         const std::vector<float>& expected, float tolerance = 0) {
  const std::vector<float> on_best = kernel();
  EXPECT_THAT(on_best, Pointwise(FloatNear(tolerance), expected));
  OnEverySimdTarget([&] { EXPECT_EQ(kernel(), on_best); });
}

std::vector<float> Map(const Matrix& input, const std::function<float(float)>& function) {
  std::vector<float> output(input.size());
  std::ranges::transform(input.values(), output.begin(), function);
  return output;
}

float Sigmoid(float x) { return 1 / (1 + std::exp(-x)); }

TEST(Kernels, Activations) {
  Random random(1);
  const Matrix input = RandomMatrix(3, kWidth, random, 8);
  const auto expect = [&](Activation activation, float (*value)(float), float (*slope)(float)) {
    Matrix output(3, kWidth);
    const auto forward = [&] {
      Activate(activation, input.view(), output.view());
      return Flatten(output.view());
    };
    const auto backward = [&] {
      std::ranges::fill(output.values(), 1.0F);
      ActivateBackward(activation, input.view(), output.view());
      return Flatten(output.view());
    };
    ExpectOnEveryTarget(forward, Map(input, value), 1e-4F);
    ExpectOnEveryTarget(backward, Map(input, slope), 2e-4F);
  };
  expect(Activation::kCube, [](float x) { return x * x * x; }, [](float x) { return 3 * x * x; });
  expect(
      Activation::kTanh, [](float x) { return std::tanh(x); },
      [](float x) { return 1 - std::tanh(x) * std::tanh(x); });
  expect(
      Activation::kRelu, [](float x) { return std::max(x, 0.0F); },
      [](float x) { return x > 0 ? 1.0F : 0.0F; });
}

TEST(Kernels, SumsAndDropout) {
  Random random(2);
  const Matrix values = RandomMatrix(1, kWidth, random);
  Table<int8_t> levels(1, kWidth);
  Table<uint8_t> draws(1, kWidth);
  std::vector<float> expected(kWidth);
  for (int i = 0; i < kWidth; ++i) {
    levels[0][i] = static_cast<int8_t>(random.Below(256) - 128);
    draws[0][i] = random.Below(256);
    const float sum = values[0][i] + values[0][i] + 0.1F * static_cast<float>(levels[0][i]);
    expected[i] = draws[0][i] < 100 ? 0 : sum * 3;
  }
  const auto kernels = [&] {
    Matrix sum = values;
    AddTo(values.view(), sum.view());
    AddLevelsTo(levels[0], 0.1F, sum[0]);
    DropOut(draws.view(), 100, 3, sum.view());
    return Flatten(sum.view());
  };
  ExpectOnEveryTarget(kernels, expected);
}

TEST(Kernels, Cells) {
  Random random(3);
  const Matrix from_input = RandomMatrix(1, 4 * kWidth, random, 3);
  const Matrix from_output = RandomMatrix(1, 4 * kWidth, random, 3);
  const Matrix before = RandomMatrix(1, kWidth, random);
  std::vector<float> lstm;
  std::vector<float> gru;
  for (int i = 0; i < kWidth; ++i) {
    const auto x = [&](int gate) { return from_input[0][gate * kWidth + i]; };
    const auto h = [&](int gate) { return from_output[0][gate * kWidth + i]; };
    const auto open = [&](int gate) { return Sigmoid(x(gate) + h(gate)); };
    lstm.push_back(open(3) * std::tanh(open(1) * before[0][i] + open(0) * std::tanh(x(2) + h(2))));
    gru.push_back(open(1) * before[0][i] + (1 - open(1)) * std::tanh(x(2) + open(0) * h(2)));
  }
  const auto step = [&](Cell cell) {
    std::array<Matrix, 4> copies = {from_input, from_output, before, before};
    StepCells(cell, {copies[0].view(), copies[1].view(), copies[2].view()}, copies[3].view());
    return Flatten(copies[3].view());
  };
  ExpectOnEveryTarget([&] { return step(Cell::kLstm); }, lstm, 2e-4F);
  ExpectOnEveryTarget([&] { return step(Cell::kGru); }, gru, 2e-4F);
}

TEST(Kernels, Products) {
  constexpr int kRows = 6;
  constexpr int kOutputs = 45;
  Random random(4);
  const Matrix input = RandomMatrix(kRows, kWidth, random);
  const Matrix steps = RandomMatrix(1, kOutputs, random, 0.01F);
  const Matrix biases = RandomMatrix(1, kOutputs, random);
  Table<int8_t> levels(kOutputs, kWidth);
  Matrix weights(kOutputs, kWidth);
  Matrix expected(kRows, kOutputs);
  for (int output = 0; output < kOutputs; ++output) {
    for (int i = 0; i < kWidth; ++i) {
      levels[output][i] = static_cast<int8_t>(random.Below(256) - 128);
      weights[output][i] = steps[0][output] * static_cast<float>(levels[output][i]);
      for (int row = 0; row < kRows; ++row) {
        expected[row][output] += input[row][i] * weights[output][i];
      }
    }
  }
  Matrix product;
  const auto result = [&] { return Flatten(product.view().Rows(0, kRows).Columns(0, kOutputs)); };
  const auto in_floats = [&] {
    Matrix transposed;
    Transpose(weights.view(), transposed);
    MultiplyFloats(input.view(), transposed, product);
    return result();
  };
  ExpectOnEveryTarget(in_floats, Flatten(expected.view()));

  const auto narrow = [&] {
    MultiplyNarrow(input.view(), weights.view(), product);
    return result();
  };
  ExpectOnEveryTarget(narrow, Flatten(expected.view()), 1e-5F);

  const auto in_integers = [&] {
    QuantizedRows quantized;
    Quantize(input.view(), quantized);
    MultiplyIntegers(quantized, Panels(levels.view(), steps[0], biases[0]), product);
    return result();
  };
  for (int row = 0; row < kRows; ++row) AddTo(biases[0], expected[row]);
  ExpectOnEveryTarget(in_integers, Flatten(expected.view()), 3e-3F);
}

TEST(Kernels, TheLongestIntegerSumDoesNotOverflow) {
  Matrix input(1, QuantizedRows::kMostColumns);
  Table<int8_t> levels(1, input.columns());
  std::ranges::fill(input.values(), 1.0F);
  std::ranges::fill(levels.values(), -128);
  const auto kernel = [&] {
    QuantizedRows quantized;
    Matrix product;
    Quantize(input.view(), quantized);
    MultiplyIntegers(quantized, Panels(levels.view(), std::array{1.0F}, std::array{0.0F}), product);
    return std::vector{product[0][0]};
  };
  ExpectOnEveryTarget(kernel, {-128.0F * QuantizedRows::kMostColumns}, 1);
}

TEST(Kernels, FixedPointRoundsAndSaturates) {
  constexpr int kColumns = 5 * kFixedPointPadding;
  Random random(5);
  const Matrix values = RandomMatrix(3, kColumns, random, 70);
  const auto saturate = [](float x) { return std::clamp(x, -64.0F, 64 - 1 / kFixedPointOne); };
  std::vector<float> expected(kColumns);
  for (int row = 0; row < values.rows(); ++row) {
    for (int i = 0; i < kColumns; ++i) {
      const float rounded = std::rint(values[row][i] * kFixedPointOne) / kFixedPointOne;
      expected[i] = saturate(expected[i] + saturate(rounded));
    }
  }
  const auto kernels = [&] {
    Table<int16_t> fixed(values.rows(), kColumns);
    std::vector<const int16_t*> rows;
    for (int row = 0; row < values.rows(); ++row) {
      ToFixedPoint(values[row], fixed[row].data());
      rows.push_back(fixed[row].data());
    }
    std::vector<float> sum(kColumns);
    SumFixedPoint(rows, rows, sum);
    return sum;
  };
  ExpectOnEveryTarget(kernels, expected);
}

TEST(Kernels, UpdatesFollowTheirPapers) {
  Random random(6);
  const Matrix gradient = RandomMatrix(1, kWidth, random);
  const auto expect = [&](Rule rule, float (*step)(float)) {
    const auto kernel = [&] {
      std::vector<float> weights(kWidth, 2);
      std::vector<float> means(kWidth, 0.3F);
      std::vector<float> squares(kWidth, 0.4F);
      Descend({.rule = rule, .rate = 0.1F, .decay = 0.01F, .gradient_scale = 0.5F, .correction = 3},
              gradient[0], weights.data(), means.data(), squares.data());
      return weights;
    };
    ExpectOnEveryTarget(kernel, Map(gradient, [&](float g) { return 2 - 0.1F * step(g / 2); }),
                        1e-6F);
  };
  expect(Rule::kSgd, [](float g) { return std::clamp(g + 0.02F, -0.2F, 0.2F); });
  expect(Rule::kAdaGrad,
         [](float g) { return (g + 0.02F) / std::sqrt(0.4F + (g + 0.02F) * (g + 0.02F)); });
  expect(Rule::kAdam, [](float g) {
    return 3 * (0.9F * 0.3F + 0.1F * g) / std::sqrt(0.98F * 0.4F + 0.02F * g * g) + 0.02F;
  });
}

}  // namespace
}  // namespace arcwise::nn
