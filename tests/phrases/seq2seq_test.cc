#include <gmock/gmock.h>

#include <ranges>

#include "../neural/numeric.h"
#include "brackets/phrases.h"
#include "nn/layers/loss.h"
#include "seq2seq/learner.h"
#include "seq2seq/search.h"
#include "seq2seq/sequence_scores.h"
#include "support/parsers.h"
#include "trees.h"

namespace arcwise::nn {
namespace {

constexpr const char* kTrees =
    "(S (NP (DT The) (NN cat)) (VP (VBD sat)))\n(NP (NN Rain))\n(S (NP (PRP It)) (VP (VBZ is) "
    "(ADJP (JJ wet))) (. .))";

std::string TextOf(const Symbols& symbols, std::span<const int> sequence) {
  return Join(sequence | std::views::transform([&](int symbol) { return symbols.Text(symbol); }),
              " ");
}

TEST(Seq2Seq, WritesEachLinearization) {
  const Sentence tree = TreesIn("(ROOT (NP-SBJ (DT a) (NN b)))")[0];
  const auto written = [&](const Linearization& style) {
    Symbols symbols(style, nullptr);
    symbols.Learn(tree);
    return TextOf(symbols, symbols.Of(tree));
  };
  EXPECT_EQ(written({false, false, false}), "(NP (DT ) (NN ) ) <end>");
  EXPECT_EQ(written({true, false, false}), "(NP DT NN ) <end>");
  EXPECT_EQ(written({true, false, true}), "(NP DT NN )NP <end>");
  EXPECT_EQ(written({true, true, true}), "(NP XX XX )NP <end>");
}

TEST(Seq2Seq, AllowsJustTheSequencesOfTreesAndMendsAnyOther) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    Sentence gold = TreesIn(RandomTree(1 + random.Below(9), random))[0];
    if (std::ssize(gold.phrases) > 3 * gold.length()) continue;  // More than a decoder may open.
    Symbols symbols({round % 2 == 0, round % 4 < 2, round % 8 < 4}, nullptr);
    symbols.Learn(gold);
    SequenceTree right(symbols, gold.length());
    for (const int symbol : symbols.Of(gold)) right.Add(symbol);
    ASSERT_TRUE(right.is_well_formed());
    ASSERT_EQ(right.Phrases(), RootedPhrases(gold));

    SequenceTree allowed(symbols, gold.length());
    for (int tries = 0; !allowed.is_well_formed(); ++tries) {
      ASSERT_LT(tries, 100000) << "a dead end";
      if (const int symbol = random.Below(symbols.size()); allowed.Allows(symbol))
        allowed.Add(symbol);
    }
    SequenceTree broken(symbols, gold.length());
    for (int i = random.Below(30); i > 0; --i) broken.Add(random.Below(symbols.size()));
    for (const SequenceTree& tree : {allowed, broken}) {
      SetPhrases(tree.Phrases(), "TOP", gold);
      ASSERT_EQ(TreesIn(BracketsOf({&gold, 1}))[0].phrases, gold.phrases);
    }
  }
}

TEST(Seq2Seq, ScoresSequencesAsWorkedByHand) {
  const std::vector<Sentence> trees =
      TreesIn("(S (NP (T a) (T b)) (VP (T c)))\n(S (NP (T a) (T b)) (T c))");
  Symbols symbols({}, nullptr);
  symbols.Learn(trees[0]);
  SequenceTree given(symbols, 3);
  for (const int symbol : symbols.Of(trees[1])) given.Add(symbol);
  SequenceScores scores;
  scores.Add(symbols.Of(trees[0]), given);
  // 7 symbols for 9, with 7 of 7, 4 of 6, 3 of 5 and 2 of 4 n-grams right.
  EXPECT_NEAR(scores.Bleu(), 100 * std::pow(4.0 / 6 * 3 / 5 * 2 / 4, 0.25) * std::exp(1 - 9.0 / 7),
              1e-9);
  EXPECT_NEAR(scores.Positions(), 100 * 5.0 / 9, 1e-9);
  EXPECT_EQ(scores.WellFormed(), 100);
}

// A tiny net that has not been trained.
struct Untrained {
  explicit Untrained(std::string_view more)
      : spec(SpecNamed(Concat("seq2seq,hidden=6,word-size=5,symbol-size=3,spread=0.5,", more))) {
    for (const Sentence& tree : trees) symbols.Learn(tree);
    for (const Sentence& tree : trees) targets.push_back(symbols.Of(tree));
  }

  Spec spec;
  const Seq2SeqSettings& settings =
      dynamic_cast<const MethodWith<Seq2SeqSettings, ParserMethod>&>(spec.method()).settings();
  std::vector<Sentence> trees = TreesIn(kTrees);
  Examples examples = ExamplesOf(trees);
  TrainingJob job = {examples};
  Parameters parameters{1, nullptr};
  InputTable words{job, trees, settings, Lexicon::Kind::kWords, parameters};
  Symbols symbols{settings, nullptr};
  std::vector<std::vector<int>> targets;
};

class EachAttention : public testing::TestWithParam<const char*> {};

TEST_P(EachAttention, HasTheNumericalGradient) {
  Untrained net(GetParam());
  Seq2SeqLearner learner(net.parameters, net.settings, net.words, net.symbols);
  const auto loss = [&] {
    Random same(1);
    return learner.Learn(net.trees, std::array{0, 1, 2}, same);
  };
  loss();
  ExpectGradients(net.parameters, loss, 1e-2F);
}

TEST_P(EachAttention, ScoresInParsingAsInTraining) {
  Untrained net(Concat(GetParam(), ",dropout=0"));
  Random random(1);
  const Matrix encoded = RandomMatrix(4, 12, random);
  Matrix unused(4, 12);
  const std::span<const int> target = net.targets[2];
  DecoderNet trained(net.parameters, net.settings, net.symbols.size());
  const double expected =
      trained.Learn(encoded.view(), std::array{4}, {&target, 1}, random, unused.view());

  ArchiveWriter writer;
  net.parameters.Save(writer, false);
  const Archive archive = std::move(writer).Finish();
  const SymbolDecoder decoder(archive, net.settings, net.symbols.size());
  SymbolDecoder::Paths paths(decoder);
  paths.Start(encoded.view(), std::array{4});
  double loss = 0;
  for (int previous = Symbols::kEnd; const int symbol : target) {
    std::vector<float> scores =
        Flatten(paths.Step(std::array{0}, std::array{std::exchange(previous, symbol)}));
    loss += SoftmaxLoss(scores, symbol);
  }
  EXPECT_NEAR(loss, expected, 1e-3);
}

INSTANTIATE_TEST_SUITE_P(Seq2Seq, EachAttention,
                         testing::Values("attention=none", "attention=bahdanau",
                                         "attention=luong-dot,cell=gru,reverse=yes",
                                         "attention=luong-general,layers=1,lower=no,prune=no"));

}  // namespace
}  // namespace arcwise::nn
