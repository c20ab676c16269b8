#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <map>
#include <string>

#include "base/strings.h"
#include "engine/label_task.h"
#include "model/corpus.h"
#include "support/support.h"
#include "table/labelled_text.h"

namespace arcwise {
namespace {

class CorpusTest : public testing::Test {
 protected:
  // Each text has two words.
  Silver ReadSilver(int texts) const {
    std::string table = "text,label\ngold one,b\n\"two\nlines\there\",a\n";
    for (int i = 0; i < texts; ++i) table += Concat("silver ", i, ",a\n");
    return Silver::Read(LabelTask(), {{folder_.Write("silver.csv", table)}}, gold_, {}, {});
  }

  TemporaryFolder folder_;
  Examples gold_{std::vector<LabelledText>{{"gold one", "a"}, {"gold two", "b"}}};
};

TEST_F(CorpusTest, AnEpochHasEachSilverExampleOnceAndAllTheGoldInEachRound) {
  const Silver silver = ReadSilver(25000);
  const Corpus corpus(gold_, &silver, 2, 1);
  ASSERT_EQ(corpus.portions(), 3);
  std::vector<std::string> firsts;
  for (const int epoch : {0, 1}) {
    std::map<std::string, int> seen;
    for (int round = 3 * epoch; round < 3 * epoch + 3; ++round) {
      const Examples examples = corpus.ExamplesOf(round);
      EXPECT_LE(examples.words(), 20000);
      EXPECT_EQ(examples.As<LabelledText>()[0].label, "a");
      firsts.push_back(examples.As<LabelledText>()[2].text);
      for (const LabelledText& one : examples.As<LabelledText>()) ++seen[one.text];
    }
    EXPECT_EQ(seen.size(), 25003);
    std::erase_if(seen, [](const auto& entry) { return entry.second == 1; });
    EXPECT_THAT(seen,
                testing::ElementsAre(testing::Pair("gold one", 3), testing::Pair("gold two", 3)));
  }
  EXPECT_NE(firsts[0], firsts[3]);
}

TEST_F(CorpusTest, TheLastRoundIsOfGoldAlone) {
  const Silver silver = ReadSilver(1);
  const Corpus corpus(gold_, &silver, 2, 1);
  EXPECT_EQ(corpus.FirstRoundOf(2), 3);
  EXPECT_EQ(corpus.ExamplesOf(1).As<LabelledText>()[2].text, "two\nlines\there");
  EXPECT_EQ(corpus.ExamplesOf(2).size(), 2);
  EXPECT_EQ(Corpus(gold_, nullptr, 2, 1).rounds(), 2);
}

}  // namespace
}  // namespace arcwise
