#include <gmock/gmock.h>

#include <ranges>

#include "eval/bracket_scores.h"
#include "support/support.h"
#include "trees.h"

namespace arcwise {
namespace {

using testing::HasSubstr;

TEST(Brackets, LoseTracesAndNotesAndKeepTheRest) {
  EXPECT_EQ(
      BracketsOf(TreesIn("*x* (c) a notice\n( (S (NP-SBJ-1 (-NONE- *))\n\t(VP (VB Go) (NP (NP "
                         "(-NONE- *T*-2)))))\n  (ID a.1))\n<S ID=2>\n(NP (NN café)(NN-D x))")),
      "( (S (VP (VB Go))))\n(NP (NN café) (NN-D x))\n");
}

TEST(Brackets, NameTheLineOfAnUnbalancedTree) {
  const std::string good = "(ROOT\n  (NP (NN a)))\n";
  const auto error = [&](const std::string& bad) {
    return ErrorOf([&] { TreesIn(good + bad + good); });
  };
  EXPECT_EQ(error("(ROOT (NP (NN a))\n"), "file:3: found a tree that lacks 1 closing bracket");
  EXPECT_THAT(error("(ROOT (NP (NN a))))\n"), testing::ContainsRegex("file:3: .*too many closing"));
  EXPECT_THAT(error("plain text\n"), testing::ContainsRegex("file:3: .*expected a tree"));
  EXPECT_THAT(error("(NN caf\xe9)\n"), HasSubstr("file:3: found bytes that are not UTF-8"));
}

TEST(Brackets, NestDeeplyUpToTheirLimit) {
  const auto nested = [](int depth) {
    return Concat(Join(std::views::repeat("(A ", depth), ""), "(T w)", std::string(depth, ')'),
                  "\n");
  };
  EXPECT_EQ(BracketsOf(TreesIn(nested(kMostPhrases))), nested(kMostPhrases));
  EXPECT_THAT(ErrorOf([&] { TreesIn(nested(kMostPhrases + 1)); }), HasSubstr("limit"));
  EXPECT_THAT(ErrorOf([&] { TreesIn(std::string(1000000, '(')); }), HasSubstr("limit"));
}

TEST(Brackets, ComeBackWholeAcrossBlocks) {
  Random random(1);
  std::string text;
  for (int i = 0; i < 3000; ++i) text += RandomTree(1 + random.Below(30), random);
  std::string folded = text;
  std::ranges::replace_if(
      folded, [&](char byte) { return byte == ' ' && random.Chance(0.2F); }, '\n');
  const TemporaryFolder folder;
  EXPECT_TRUE(BracketsOf(ReadBrackets({{folder.Write("trees", folded)}})) == text);
}

TEST(BracketScores, AgreeWithComparingEveryPair) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const int words = 1 + random.Below(12);
    const std::vector<Sentence> trees =
        TreesIn(RandomTree(words, random) + RandomTree(words, random));
    std::vector<Phrase> wanted =
        CountedBrackets(trees[0], trees[0], BracketConvention::kDefault).phrases;
    const std::vector<Phrase> given =
        CountedBrackets(trees[1], trees[0], BracketConvention::kDefault).phrases;
    const auto crosses = [](const Phrase& a, const Phrase& b) {
      return a.start < b.start && b.start < a.end && a.end < b.end;
    };
    const auto crossings = std::ranges::count_if(given, [&](const Phrase& a) {
      return std::ranges::any_of(wanted,
                                 [&](const Phrase& b) { return crosses(a, b) || crosses(b, a); });
    });
    int right = 0;
    for (const Phrase& phrase : given) {
      const auto match = std::ranges::find(wanted, phrase);
      if (match == wanted.end()) continue;
      ++right;
      wanted.erase(match);
    }
    const BracketCounts counts = CountBrackets(trees[0], trees[1], BracketConvention::kDefault);
    ASSERT_EQ(counts[kRightBrackets], right);
    ASSERT_EQ(counts[kCrossings], crossings);
  }
}

}  // namespace
}  // namespace arcwise
