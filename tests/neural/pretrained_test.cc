#include <gmock/gmock.h>

#include <numeric>

#include "encoder/pretrained/importing.h"
#include "encoder/pretrained/pretrained.h"
#include "encoder/pretrained/windows.h"
#include "nn/kernels/byte_products.h"
#include "nn/kernels/training_products.h"
#include "numeric.h"
#include "support/support.h"

namespace arcwise::nn {
namespace {

std::vector<float> ByteProduct(const Factor& left, const Factor& right, Threads threads) {
  ByteFactor rows;
  ByteFactor columns;
  rows.Set(left, ByteFactor::Side::kLeft, threads);
  columns.Set(right, ByteFactor::Side::kRight, threads);
  Matrix product(left.rows(), right.columns());
  MultiplyBytes(rows, columns, {}, product.view(), threads);
  return Flatten(product.view());
}

double Distance(std::span<const float> found, std::span<const float> exact) {
  double squares = 0;
  for (size_t i = 0; i < exact.size(); ++i) squares += std::pow(found[i] - exact[i], 2);
  return std::sqrt(squares) / Norm(exact);
}

TEST(ByteProducts, AreCloseToExactOnesAndTheSameEverywhere) {
  Random random(1);
  for (const auto [rows, depth, columns] :
       {std::array{1, 1, 1}, {5, 33, 17}, {37, 300, 200}, {16, 768, 48}}) {
    for (const bool turns : {false, true}) {
      const Matrix a =
          turns ? RandomMatrix(depth, rows, random) : RandomMatrix(rows, depth, random);
      const Matrix b =
          turns ? RandomMatrix(depth, columns, random) : RandomMatrix(columns, depth, random);
      const Factor left = {a.view(), turns};
      const Factor right = {b.view(), !turns};
      Matrix exact(rows, columns);
      Multiply(left, right, exact.view());
      const std::vector<float> product = ByteProduct(left, right, Threads::kAll);
      EXPECT_LT(Distance(product, exact.values()), 0.02);
      OnEverySimdTarget([&] { EXPECT_EQ(ByteProduct(left, right, Threads::kOne), product); });
    }
  }
}

// A line times itself has the largest sums that there can be, and one that overflowed would be far
// off.
TEST(ByteProducts, NeverOverflowAndKeepSmallNumbersBesideLargeOnes) {
  Random random(1);
  Matrix lines = RandomMatrix(64, 256, random);
  std::ranges::fill(lines[0], 1.0F);
  for (int row = 1; row < 32; ++row) lines[row][random.Below(256)] = row % 2 == 0 ? 1000 : -1000;
  Matrix weights = RandomMatrix(64, 256, random);
  Matrix spiked = RandomMatrix(8, 256, random);
  for (int row = 0; row < 64; ++row) {
    weights[row][7] = 0;
    spiked[row % 8][7] = 40;
  }
  Matrix exact(8, 64);
  Multiply({spiked.view()}, Transposed(weights.view()), exact.view());
  OnEverySimdTarget([&] {
    const std::vector<float> product =
        ByteProduct({lines.view()}, Transposed(lines.view()), Threads::kOne);
    for (int row = 0; row < 64; ++row)
      EXPECT_NEAR(product[row * 65UL] / std::pow(Norm(lines[row]), 2), 1, 0.02) << row;
    // Without the rotation it is 0.16.
    EXPECT_LT(Distance(ByteProduct({spiked.view()}, Transposed(weights.view()), Threads::kOne),
                       exact.values()),
              0.07);
  });
}

Sentence SentenceOfLetters(int length, Random& random) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  Sentence sentence;
  for (int i = 0; i < length; ++i)
    sentence.words.emplace_back(kLetters.substr(random.Below(20), 1 + random.Below(3)));
  return sentence;
}

TEST(Windows, GiveEachWordItsFirstSubwordAndContextOnBothSides) {
  const Archive archive = ImportEncoder("bert-base-uncased", 0, false);
  const auto splitter = Subwords::Load(archive);
  Random random(1);
  for (int length = 1; length < 60; ++length) {
    const Sentence sentence = SentenceOfLetters(length, random);
    std::vector<int> whole;
    std::vector<int> firsts;
    for (const Word& word : sentence.words) {
      firsts.push_back(static_cast<int>(whole.size()));
      splitter->Split(word.form, whole);
    }
    Windows windows(*splitter, 18);
    windows.Add(sentence.words);
    EXPECT_THAT(windows.lengths(), testing::Each(std::min<int>(18, whole.size() + 2)));
    EXPECT_LE(windows.lengths().size(), whole.size() / 12 + 1);
    for (const auto [first, place] : std::views::zip(firsts, windows.places())) {
      for (int i = std::max(0, first - 2); i < std::min<int>(whole.size(), first + 3); ++i)
        ASSERT_EQ(windows.subwords()[place + i - first], whole[i]);
    }
  }
}

// A tiny encoder that is about to be tuned on two sentences, of which one needs two windows.
struct Tuning {
  Tuning(const char* name, float frozen, float dropout, bool quantize) {
    settings.encoder = EncoderKind::kPretrained;
    settings.pretrained = {name, 1, frozen};
    settings.dropout = dropout;
    descent.quantize = quantize;
    trainer = EncoderTrainer::New({job, sentences, settings, descent, {}, parameters});
    net = trainer->NewNet();
    parameters.RoundToBytes();
    for (const Sentence& sentence : sentences) words.append_range(sentence.words);
  }

  Floats Forward() {
    Random same(1);
    return net->Forward(words, std::array{3, 22}, same);
  }

  double Learn() {
    const std::vector<float> vectors = Flatten(Forward());
    Matrix gradient = slopes;
    net->Backward(gradient.view());
    return std::inner_product(vectors.begin(), vectors.end(), slopes.values().begin(), 0.0);
  }

  Random random{1};
  std::vector<Sentence> sentences = {SentenceOfLetters(3, random), SentenceOfLetters(22, random)};
  std::vector<Word> words;
  Matrix slopes = RandomMatrix(25, 24, random);
  Examples examples;
  TrainingJob job = {examples};
  EncoderSettings settings;
  DescentSettings descent;
  Parameters parameters{1, nullptr};
  std::unique_ptr<EncoderTrainer> trainer;
  std::unique_ptr<EncoderNet> net;
};

TEST(FineTuning, HasTrueGradientsWhichBytesComeCloseTo) {
  Tuning exact("roberta-base", 0, 0.2F, false);
  Tuning rounded("roberta-base", 0, 0.2F, true);
  exact.Learn();
  rounded.Learn();
  ASSERT_EQ(exact.parameters.all().size(), 24);
  for (auto& [name, parameter] : rounded.parameters.all()) {
    EXPECT_LT(Distance(parameter.gradients[0].values(),
                       exact.parameters.all()[name].gradients[0].values()),
              0.1)
        << name;
  }
  ExpectGradients(exact.parameters, [&] { return exact.Learn(); });
}

TEST(FineTuning, SavesTheEncoderThatItTrains) {
  for (const bool quantize : {false, true}) {
    Tuning tuning("xlm-roberta-base", 0.5F, 0, quantize);
    ArchiveWriter writer;
    tuning.trainer->Save(writer);
    tuning.parameters.Save(writer, quantize);
    const Archive archive = std::move(writer).Finish();
    const auto encoder = LoadPretrainedEncoder(archive);
    const auto worker = encoder->NewWorker();
    const std::vector<const Sentence*> both = {&tuning.sentences.front(), &tuning.sentences.back()};
    const std::vector<float> vectors = Flatten(worker->Encode(both).values());
    EXPECT_LT(Distance(vectors, Flatten(tuning.Forward())), quantize ? 0.03 : 1e-5);
    OnEverySimdTarget([&] {
      EXPECT_THAT(Flatten(worker->Encode(std::span(both).last(1)).values()),
                  testing::ElementsAreArray(std::span(vectors).subspan(3UL * 24)));
    });
  }
}

}  // namespace
}  // namespace arcwise::nn
