#include <gmock/gmock.h>

#include "base/strings.h"
#include "eval/evaluate.h"
#include "support/support.h"

namespace arcwise {
namespace {

using testing::HasSubstr;

// Scores files that are written as "word word/word token=word+word", with a slash between
// sentences.
Evaluation Score(std::string_view gold, std::string_view system) {
  const TemporaryFolder folder;
  const auto write = [&](std::string_view name, std::string_view sentences) {
    std::string text;
    for (const std::string_view sentence : Split(sentences, "/")) {
      int id = 0;
      for (std::string_view token : Split(sentence, " ")) {
        const std::vector<std::string_view> words = Split(token.substr(token.find('=') + 1), "+");
        if (words.size() > 1) {
          text += Concat(id + 1, "-", id + words.size(), "\t", TakeUntil(token, '='),
                         "\t_\t_\t_\t_\t_\t_\t_\t_\n");
        }
        for (const std::string_view word : words) {
          text += Concat(id + 1, "\t", word, "\t_\tX\t_\t_\t", id, "\tdep\t_\t_\n");
          ++id;
        }
      }
      text += "\n";
    }
    return folder.Write(name, text);
  };
  return Evaluate({{write("gold", gold)}}, std::vector{write("system", system)}, {})[0];
}

// The files are two random analyses of one random text, so that multiword tokens overlap in every
// way. The figures are those of `udeval --counts`.
TEST(AlignedScores, AreThoseOfUdeval) {
  const AlignedScores scores =
      Evaluate({{SourcePath("tests/text/aligned/gold.conllu")}},
               std::vector{SourcePath("tests/text/aligned/system.conllu")}, {})[0]
          .aligned;
  std::vector<std::string> rows;
  for (size_t row = 0; row < kMetricNames.size(); ++row) {
    const Matches& matches = scores[static_cast<Metric>(row)];
    rows.push_back(
        Concat(kMetricNames[row], " ", matches.correct, " ", matches.gold, " ", matches.system));
  }
  EXPECT_THAT(rows, testing::ElementsAre("Tokens 52 71 71", "Sentences 4 18 15", "Words 65 91 90",
                                         "UPOS 49 91 90", "XPOS 46 91 90", "UFeats 48 91 90",
                                         "AllTags 29 91 90", "Lemmas 52 91 90", "UAS 38 91 90",
                                         "LAS 24 91 90", "CLAS 18 47 52", "MLAS 7 47 52",
                                         "BLEX 16 47 52", "ELAS 23 92 84", "EULAS 27 92 84"));
  EXPECT_EQ(scores.AlignedAccuracy(Metric::kLas), Percent(24, 65));
  EXPECT_EQ(scores.AlignedAccuracy(Metric::kMlas), Percent(7, 34));
  EXPECT_EQ(scores.AlignedAccuracy(Metric::kWords), std::nullopt);
}

TEST(AlignedScores, SayWhetherTheWordsAreTheSame) {
  EXPECT_FALSE(Score("a b/c", "a b c").has_same_words);
  EXPECT_FALSE(Score("a/b c", "a/bc").has_same_words);

  const Evaluation without_tokens = Score("vient du=de+le nord/oui", "vient de le nord/oui");
  EXPECT_TRUE(without_tokens.has_same_words);
  EXPECT_EQ(without_tokens.words, 5);
  EXPECT_EQ(without_tokens.aligned[Metric::kLas].F1(), 100);
}

TEST(AlignedScores, RefuseOtherTextAtItsFirstPlace) {
  const auto error = [](std::string_view system) {
    return ErrorOf([&] { Score("ab c/d e", system); });
  };
  EXPECT_THAT(error("a b c x e"), HasSubstr(R"(system:4: found "x", expected "d" as at)"));
  EXPECT_THAT(error("a b c x e"), HasSubstr("gold:4;"));
  EXPECT_THAT(error("abc d"), HasSubstr(R"(found the end of the file, expected "e")"));
  EXPECT_THAT(error("abc d ef"), HasSubstr(R"(system:3: found "ef" after the end)"));
  EXPECT_THAT(error("ab c/d e/f"), HasSubstr(R"(system:7: found "f" after the end)"));
}

}  // namespace
}  // namespace arcwise
