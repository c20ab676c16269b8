#include <gtest/gtest.h>

#include <ranges>

#include "conll/reader.h"
#include "dependency/tree_repair.h"
#include "engine/families.h"
#include "support/parsers.h"
#include "support/support.h"

namespace arcwise {
namespace {

const std::vector<Sentence>& SampleTrees() {
  static const std::vector<Sentence> sentences = ReadTreebank({{SamplePath("train")}}).sentences;
  return sentences;
}

// The slow twin of TreeRepair::Obeys, for what the sample is sure to rule out.
int CountFaults(const Sentence& sentence) {
  int faults = 0;
  for (const Word& word : sentence.words) {
    if (word.head != 0 && sentence.words[word.head - 1].upos == "PUNCT") ++faults;
    for (const Word& other : sentence.words)
      faults += int{&other != &word && other.head == word.head && word.deprel == "nsubj" &&
                    other.deprel == "nsubj"};
  }
  return faults;
}

Sentence Shuffled(const Sentence& sentence, Random& random) {
  Sentence shuffled = sentence;
  for (const auto [i, source] : std::views::enumerate(random.Permutation(sentence.length())))
    shuffled.words[i] = sentence.words[source];
  return shuffled;
}

TEST(Constraints, AreObeyedByEveryFamily) {
  for (const std::string_view parser :
       {"transition", "graph", "neural,hidden=16", "neural:classic,hidden=16",
        "neural:accurate,hidden=16,consistency=0"}) {
    Random random(1);
    std::vector<Sentence> sentences;
    for (const Sentence& sentence : SampleTrees()) {
      if (sentence.length() > 8) sentences.push_back(Shuffled(sentence, random));
    }
    const auto faults_with = [&](std::string_view setting) {
      const ParserModel model =
          TrainParser(SpecNamed(Concat(parser, ",epochs=1,constraints=", setting)), SampleTrees());
      ParseAll(model, sentences);
      return std::ranges::fold_left(sentences | std::views::transform(CountFaults), 0, std::plus());
    };
    EXPECT_GT(faults_with("no"), 0) << parser;
    EXPECT_EQ(faults_with("yes"), 0) << parser;
  }
}

TEST(TreeRepair, TurnsAnyTreeIntoOneThatObeys) {
  Scheme scheme;
  scheme.Learn(SampleTrees());
  const auto trees =
      SampleTrees() |
      std::views::transform([&](const Sentence& sentence) { return scheme.TreeOf(sentence); }) |
      std::ranges::to<std::vector>();
  scheme.constraints().Learn(SampleTrees(), trees, scheme.labels());
  TreeRepair repair(scheme);
  Random random(1);
  const auto score = [&](const Tree&, std::span<const int> words, std::vector<float>& scores) {
    for (size_t i = 0; i < words.size() * scheme.labels().size(); ++i)
      scores.push_back(random.Uniform());
  };
  for (auto [sentence, tree] : std::views::zip(SampleTrees(), trees) |
                                   std::ranges::to<std::vector<std::pair<Sentence, Tree>>>()) {
    if (sentence.length() < 8) continue;
    tree.heads = RandomHeads(sentence.length(), true, random);
    const bool was_projective = IsProjective(tree.heads);
    repair.Repair(sentence, tree, score);
    scheme.Annotate(tree, sentence);
    ASSERT_TRUE(IsTree(tree.heads, true));
    EXPECT_TRUE(repair.Obeys(sentence, tree)) << sentence.Place();
    EXPECT_EQ(CountFaults(sentence), 0) << sentence.Place();
    EXPECT_TRUE(!was_projective || IsProjective(tree.heads));
  }
}

}  // namespace
}  // namespace arcwise
