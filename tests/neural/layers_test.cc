#include <gmock/gmock.h>

#include <array>
#include <limits>
#include <numeric>

#include "neural/training/biaffine.h"
#include "nn/layers/feed_forward.h"
#include "nn/layers/loss.h"
#include "nn/layers/orthogonalize.h"
#include "nn/layers/recurrent.h"
#include "numeric.h"
#include "support/support.h"

namespace arcwise::nn {
namespace {

constexpr std::array kLengths = {2, 5, 1, 3};
constexpr int kRows = 11;

class Layers : public testing::Test {
 protected:
  // Checks the gradients of the parameters and of any `input`, under a random linear loss.
  void ExpectBackwardMatches(const std::function<Floats()>& forward,
                             const std::function<Floats(Floats)>& backward, Matrix* input) {
    const Floats output = forward();
    const Matrix weights = RandomMatrix(output.rows, output.columns, random);
    Matrix d_output = weights;
    const std::vector<float> d_input = Flatten(backward(d_output.view()));
    const auto loss = [&] {
      const std::vector<float> flat = Flatten(forward());
      return std::inner_product(flat.begin(), flat.end(), weights.values().begin(), 0.0);
    };
    ExpectGradients(parameters, loss);
    if (input != nullptr) ExpectGradient(input->values(), d_input, loss);
  }

  Parameters parameters{1, nullptr};
  Random random{1};
  Matrix values = RandomMatrix(kRows, 6, random);
};

TEST_F(Layers, EmbeddingGradient) {
  Embedding layer(parameters.Get("table", 5, 3, 1));
  Bags bags;
  bags.Add(std::array{0, 3, 3});
  bags.Add({});
  bags.Add(std::array{3, 4});
  const auto backward = [&](Floats d_output) {
    layer.Backward(d_output);
    return Floats();
  };
  ExpectBackwardMatches([&] { return layer.Forward(bags); }, backward, nullptr);
}

TEST_F(Layers, DenseGradient) {
  Dense layer(parameters, "dense", 6, 4);
  ExpectBackwardMatches([&] { return layer.Forward(values.view()); },
                        [&](Floats d_output) { return layer.Backward(d_output); }, &values);
}

TEST_F(Layers, ActivationAndDropoutGradients) {
  for (const Activation activation : {Activation::kCube, Activation::kTanh, Activation::kRelu}) {
    Nonlinearity layer(activation, 0.25F);
    const auto forward = [&] {
      Random same(7);
      return layer.Forward(values.view(), same);
    };
    ExpectBackwardMatches(
        forward, [&](Floats d_output) { return layer.Backward(d_output); }, &values);
  }
}

TEST_F(Layers, DropoutKeepsTheMean) {
  Matrix ones(100, 100);
  std::ranges::fill(ones.values(), 1.0F);
  Dropout(0.75F).Forward(ones.view(), random);
  EXPECT_NEAR(std::ranges::count(ones.values(), 4.0F), 2500, 150);
  EXPECT_NEAR(std::ranges::count(ones.values(), 0.0F), 7500, 150);
}

TEST_F(Layers, RecurrentGradientsOnEveryTarget) {
  Packing packing;
  packing.Arrange(kLengths);
  for (const Cell cell : {Cell::kLstm, Cell::kGru, Cell::kTanh}) {
    OnEverySimdTarget([&] {
      parameters = Parameters(1, nullptr);
      Bidirectional layer(parameters, "recurrent", cell, 6, 17);
      ExpectBackwardMatches([&] { return layer.Forward(values.view(), packing); },
                            [&](Floats d_output) { return layer.Backward(d_output); }, &values);
    });
  }
}

// A layer starts from zeros, so a step before the example brings it to the state [2 1], through a
// second input. That input's weights then have just the gradient that this step gave the biases.
TEST_F(Layers, BackPropagationThroughTimeIsAsWorkedByHand) {
  Recurrent layer(parameters, "h", Cell::kRelu, kForward, 2, 2);
  Dense top(parameters, "y", 2, 1);
  Nonlinearity relu(Activation::kRelu, 0);
  const auto set = [&](const char* name, std::initializer_list<float> numbers) {
    std::ranges::copy(numbers, parameters.all().at(name).values.values().begin());
  };
  const auto gradient = [&](const char* name) {
    return Flatten(parameters.all().at(name).gradients.front().view());
  };
  set("h/input/weights", {1, 1, 3, -1});
  set("h/input/biases", {1, 2});
  set("h/recurrent/weights", {1, 2, 3, 1});
  set("y/weights", {3, 1});
  set("y/biases", {1});
  Matrix inputs(3, 2);
  std::ranges::copy(std::array<float, 6>{0, 1, -4, 0, 1, 0}, inputs.values().begin());
  Packing packing;
  packing.Arrange(std::array{3});

  Matrix states(3, 2);
  layer.Forward(inputs.view(), packing, states.view());
  EXPECT_THAT(Flatten(states.view()), testing::ElementsAre(2, 1, 1, 0, 3, 8));
  const Floats outputs = relu.Forward(top.Forward(states.view().Rows(1, 2)), random);
  EXPECT_THAT(Flatten(outputs), testing::ElementsAre(4, 18));

  outputs[0][0] = 2 * (outputs[0][0] - 10);
  outputs[1][0] = 2 * (outputs[1][0] - 20);
  Matrix d_states(3, 2);
  Matrix d_inputs(3, 2);
  Copy(top.Backward(relu.Backward(outputs)), d_states.view().Rows(1, 2));
  layer.Backward(d_states.view(), d_inputs.view());
  EXPECT_THAT(gradient("y/weights"), testing::ElementsAre(-24, -32));
  EXPECT_THAT(gradient("y/biases"), testing::ElementsAre(-16));
  EXPECT_THAT(gradient("h/recurrent/weights"), testing::ElementsAre(-132, -60, -4, 0));
  const std::vector<float> d_weights = gradient("h/input/weights");
  EXPECT_THAT(d_weights, testing::ElementsAre(228, testing::_, -4, testing::_));
  EXPECT_THAT(gradient("h/input/biases"),
              testing::ElementsAre(-72 + d_weights[1], -4 + d_weights[3]));
}

TEST_F(Layers, PackingTakesTheLongestSequencesFirst) {
  Packing packing;
  packing.Arrange(std::array{1, 3, 2});
  EXPECT_THAT(std::vector(packing.order(kForward).begin(), packing.order(kForward).end()),
              testing::ElementsAre(1, 4, 0, 2, 5, 3));
  EXPECT_THAT(std::vector(packing.order(kBackward).begin(), packing.order(kBackward).end()),
              testing::ElementsAre(3, 5, 0, 2, 4, 1));
}

TEST_F(Layers, BiaffineGradient) {
  Biaffine layer(parameters, "biaffine", 6);
  Matrix heads = RandomMatrix(kRows, 6, random);
  Floats scores;
  const auto loss = [&] {
    scores = layer.Forward(values.view(), heads.view(), kLengths);
    double sum = 0;
    int row = 0;
    for (const int length : kLengths) {
      for (int head = 0; head < length; ++head) sum += SoftmaxLoss(scores[row++], head);
    }
    return sum;
  };
  loss();
  const Biaffine::Gradients gradients = layer.Backward(scores);
  ExpectGradients(parameters, loss);
  ExpectGradient(values.values(), Flatten(gradients.dependents), loss);
  ExpectGradient(heads.values(), Flatten(gradients.heads), loss);
}

TEST_F(Layers, SoftmaxLossTakesAnyRightChoice) {
  std::vector<float> scores = {std::log(1.0F), std::log(2.0F), kImpossible, std::log(5.0F)};
  std::vector<float> gradient;
  const auto loss = [&] {
    gradient = scores;
    return SoftmaxLoss(gradient, std::array{0, 1});
  };
  EXPECT_NEAR(loss(), -std::log(3.0 / 8), 1e-6);
  EXPECT_EQ(gradient[2], 0);
  ExpectGradient(scores, std::vector(gradient), loss);

  scores[3] = std::numeric_limits<float>::quiet_NaN();
  EXPECT_FALSE(std::isfinite(loss()));
}

TEST_F(Layers, OrthogonalizingEvensOutSingularValues) {
  for (const auto& [rows, columns] : {std::pair(3, 5), std::pair(5, 3)}) {
    Matrix matrix(rows, columns);
    matrix[0][1] = 40;
    matrix[1][2] = -9;
    matrix[2][0] = 2;
    Orthogonalize(matrix);
    EXPECT_NEAR(matrix[0][1], 1, 0.33);
    EXPECT_NEAR(matrix[1][2], -1, 0.33);
    EXPECT_NEAR(matrix[2][0], 1, 0.33);
    EXPECT_EQ(std::ranges::count(matrix.values(), 0.0F), 12);
  }
}

TEST(Loss, TwinsAreDrawnTowardEachOthersProbabilities) {
  Matrix scores(2, 2);
  scores[0][0] = std::log(3.0F);  // The probabilities are 3/4 and 1/4, and 1/2 each in the twin.
  for (const int row : {0, 1}) SoftmaxLoss(scores[row], 0);
  DrawTwinsTogether(scores.view(), 2);
  EXPECT_NEAR(scores[0][0], (0.75 - 1) + 2 * (0.75 - 0.5), 1e-6);
  EXPECT_NEAR(scores[1][1], 0.5 + 2 * (0.5 - 0.25), 1e-6);
}

}  // namespace
}  // namespace arcwise::nn
