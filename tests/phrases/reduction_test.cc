#include <gmock/gmock.h>

#include <cstdlib>
#include <ranges>

#include "brackets/phrases.h"
#include "conll/tree.h"
#include "dependency/phrases/reduction.h"
#include "support/parsers.h"
#include "support/support.h"
#include "trees.h"

namespace arcwise {
namespace {

// The share of the trees that come back exactly.
double ShareRestored(std::vector<Sentence> trees) {
  std::erase_if(trees, [](const Sentence& tree) { return tree.words.empty(); });
  const HeadTable heads(trees);
  PhraseBuilder builder;
  double restored = 0;
  for (Sentence& tree : trees) {
    ReduceToArcs(heads, tree);
    EXPECT_TRUE(IsTree(HeadsOf(tree), true) && IsProjective(HeadsOf(tree)));
    restored += builder.Build(tree) == RootedPhrases(tree) ? 1 : 0;
  }
  return restored / static_cast<double>(trees.size());
}

TEST(Reduction, LosesNothingOfRandomTrees) {
  Random random(1);
  std::string text;
  for (int i = 0; i < 1000; ++i) text += RandomTree(1 + random.Below(25), random);
  EXPECT_EQ(ShareRestored(TreesIn(text)), 1);
}

TEST(Reduction, LosesNothingOfRealTreebanks) {
  const char* folder = std::getenv("ARCWISE_PHRASES");
  if (folder == nullptr || *folder == '\0') GTEST_SKIP() << "no $ARCWISE_PHRASES";
  for (const char* name : {"craft", "gum-open", "icepahc"})
    EXPECT_EQ(ShareRestored(ReadBrackets({{Concat(folder, "/", name, "/train.mrg.gz")}})), 1)
        << name;
}

TEST(Reduction, FindsTheUsualHeadsWithoutRules) {
  const HeadTable heads(ReadBrackets({{SourcePath("data/phrases/train.mrg")}}));
  Sentence tree =
      TreesIn("(S (NP (DT The) (NN cat)) (VP (VBD sat) (PP (IN on) (NP (PRP it)))) (. .))")[0];
  ReduceToArcs(heads, tree);
  EXPECT_THAT(HeadsOf(tree), testing::ElementsAre(kNoHead, 2, 3, 0, 3, 4, 3));
  EXPECT_THAT(tree.words | std::views::transform(&Word::deprel) | std::ranges::to<std::vector>(),
              testing::ElementsAre("NP(1)", "S(2)", "()", "VP(1)", "PP(1)NP", "S(2)"));
}

TEST(Reduction, MakesPhrasesThatNestOfAnyArcs) {
  constexpr std::array<std::string_view, 7> kLabels = {"A(1)", "B(2)", "A B(1)C", "A(3)B C",
                                                       "()A",  "_",    " (x"};
  Random random(2);
  PhraseBuilder builder;
  for (int round = 0; round < 1000; ++round) {
    Sentence tree;
    for (const int head :
         RandomHeads(1 + random.Below(15), round % 2 == 0, random) | std::views::drop(1))
      tree.words.push_back({.form = "w",
                            .xpos = "T",
                            .deprel = kLabels[random.Below(kLabels.size())],
                            .head = head});
    SetPhrases(builder.Build(tree), "TOP", tree);
    const std::vector<Sentence> read = TreesIn(BracketsOf({&tree, 1}));
    ASSERT_EQ(read[0].phrases, tree.phrases);
    ASSERT_EQ(read[0].length(), tree.length());
  }
}

class PhraseContract : public testing::TestWithParam<std::string> {
 protected:
  static Spec SpecWith(std::string_view settings) {
    return SpecNamed(Concat(GetParam(), settings), &PhraseTask());
  }
  static Examples Few() {
    std::vector<Sentence> trees = ReadBrackets({{SourcePath("data/phrases/dev.mrg")}});
    trees.resize(20);
    return Examples(trees);
  }
};

TEST_P(PhraseContract, LearnsAndGivesTreesOverTheWords) {
  const bool is_net = GetParam().starts_with("neural") || GetParam().starts_with("seq2seq");
  const char* of_net = GetParam() == "neural:pretrained"
                           ? ",arc-size=32,epochs=6,rate=0.02,encoder-rate=0.01,dropout=0"
                           : ",hidden=32,layers=1,epochs=50,rate=0.02,dropout=0";
  const Model model = Train(PhraseTask(), SpecWith(is_net ? of_net : ""), {Few()});
  EXPECT_GT(arcwise::Test(PhraseTask(), model, Few()).back().value, 60);

  Random random(3);
  std::vector<Sentence> sentences;
  const Examples few = Few();
  for (const int length : {1, 2, 30, 700}) {
    Sentence& sentence = sentences.emplace_back(few.As<Sentence>()[0]);
    sentence.words.resize(length);
    for (Word& word : sentence.words) word = few.As<Sentence>()[random.Below(few.size())].words[0];
  }
  ParseAll(ParserModel(model), sentences);
  const std::string text = BracketsOf(sentences);
  for (const auto& [read, parsed] : std::views::zip(TreesIn(text), sentences)) {
    EXPECT_EQ(read.phrases, parsed.phrases);
    EXPECT_TRUE(std::ranges::equal(read.words, parsed.words, {}, &Word::form, &Word::form));
  }

  // No tree depends on the others, or on the processor.
  OnEverySimdTarget([&] {
    const ParserModel loaded(LoadModel(model.archive()));
    for (Sentence& sentence : std::span(sentences).first(3))
      Annotator(loaded).Parse({&sentence, 1});
    EXPECT_EQ(BracketsOf(sentences), text);
  });
}

TEST_P(PhraseContract, ResumesToTheSameModel) {
  const TemporaryFolder folder;
  const Checkpointing checkpointing = {folder.Path("checkpoint"), 0, true};
  if (GetParam().starts_with("grammar")) return;  // It has only one epoch.
  const Spec spec = SpecWith(",epochs=2");
  const Model unbroken = Train(PhraseTask(), spec, {Few()}, {}, checkpointing);
  int epochs = 0;
  const TrainingMonitor monitor = {.epoch = [&](const EpochReport&) { ++epochs; }};
  EXPECT_TRUE(Train(PhraseTask(), spec, {Few()}, monitor, checkpointing).archive().bytes() ==
              unbroken.archive().bytes());
  EXPECT_EQ(epochs, 1);
}

INSTANTIATE_TEST_SUITE_P(Each, PhraseContract, EachPresetOf(PhraseTask()), NameOfPreset);

}  // namespace
}  // namespace arcwise
