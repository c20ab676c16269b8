#include <gmock/gmock.h>

#include <algorithm>

#include "base/strings.h"
#include "base/unicode.h"
#include "conll/old_tree.h"
#include "conll/reader.h"
#include "conll/tree.h"
#include "conll/writer.h"
#include "simd/scan.h"
#include "support/support.h"

namespace arcwise {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Reads a file with these bytes and writes it again.
std::string Rewritten(std::string_view bytes, Skipped* skipped = nullptr) {
  const TemporaryFolder folder;
  BlockReader reader({{folder.Write("file", bytes)}, "", skipped != nullptr});
  std::string text;
  while (const auto block = reader.Next()) WriteSentences(ReadSentences(block, skipped), text);
  return text;
}

std::string ErrorReading(std::string_view bytes) {
  return ErrorOf([&] { Rewritten(bytes); });
}

std::string Row(std::string_view id, std::string_view form, std::string_view head = "0") {
  return Concat(id, "\t", form, "\t_\tX\t_\t_\t", head, "\tdep\t_\t_\n");
}

std::string RandomConllu(Random& random, int sentences) {
  const std::vector<std::string> cells = {"_", "#", "a b", "é", "\"", "1-2", "日本", "x=y|z", "0"};
  const auto cell = [&] { return cells[random.Below(static_cast<int>(cells.size()))]; };
  const auto row = [&](const std::string& id, const std::string& head) {
    std::string line = id;
    for (int column = 1; column < 10; ++column) line += "\t" + (column == 6 ? head : cell());
    return line + "\n";
  };
  std::string text;
  for (int i = 0; i < sentences; ++i) {
    while (random.Chance(0.5F)) text += "# note = " + cell() + " \n";
    const int length = 1 + random.Below(12);
    for (int word = 1; word <= length; ++word) {
      if (word < length && random.Chance(0.1F)) text += row(Concat(word, "-", word + 1), "_");
      text += row(Concat(word), random.Chance(0.1F) ? "_" : Concat(random.Below(length)));
      if (random.Chance(0.1F)) text += row(Concat(word, ".1"), "_");
    }
    text += "\n";
  }
  return text;
}

TEST(Conll, ReadThenWriteIsTheIdentity) {
  Random random(1);
  for (const int sentences : {1, 2, 3, 10, 3000}) {
    const std::string text = RandomConllu(random, sentences);
    EXPECT_TRUE(Rewritten(text) == text) << sentences;
  }
}

TEST(Conll, LineBreaksOfAnyKindGiveTheSameAcrossBlocks) {
  Random random(2);
  const std::string text = RandomConllu(random, 2000);
  for (const std::string_view line_break : {"\r\n", "\r"}) {
    std::string saved;
    for (const char& byte : text) saved += byte == '\n' ? line_break : std::string_view(&byte, 1);
    EXPECT_TRUE(Rewritten(saved) == text);
  }
}

TEST(Conll, KeepsCommentsThatStandAlone) {
  const std::string text = "# licence\n\n" + Row("1", "a") + "\n# the end\n\n";
  EXPECT_EQ(Rewritten(text), text);
}

TEST(Conll, SeparatesFilesThatWereJoinedWithoutABlankLine) {
  const std::string first = Row("1", "a") + Row("2", "b", "1");
  const std::string second = "# id = 2\n" + Row("1", "c");
  EXPECT_EQ(Rewritten(first + second), first + "\n" + second + "\n");
}

TEST(Conll, ReadsMaltTabWhoseWordsLookLikeCommentsAndIds) {
  for (const char* text : {"#\tSYM\t2\t_\n1\tCD\t0\t_\n\n", "1\tCD\t0\troot\n#\t#\t1\tdep\n\n"}) {
    EXPECT_EQ(Rewritten(text), text);
  }
}

TEST(Conll, AddsTheColumnsThatABlindFileLacks) {
  EXPECT_EQ(Rewritten("#\tSYM\t2\n1\tCD\t0\n"), "#\tSYM\t2\t_\n1\tCD\t0\t_\n\n");
  EXPECT_EQ(Rewritten("1\ta\t_\tX\tX\t_\n"), "1\ta\t_\tX\tX\t_\t_\t_\n\n");
  EXPECT_EQ(Rewritten("# global.columns = ID FORM UPOS\n1\ta\tX\n"),
            "# global.columns = ID FORM UPOS HEAD DEPREL\n1\ta\tX\t_\t_\n\n");
}

TEST(Conll, NamesTheLineOfAFaultInALaterBlock) {
  Random random(3);
  const std::string text = RandomConllu(random, 2000);
  EXPECT_THAT(ErrorReading(text + Row("1", "a") + Row("3", "b")),
              HasSubstr(Concat(":", std::count(text.begin(), text.end(), '\n') + 2,
                               ": found ID \"3\", expected 2")));
}

TEST(Conll, SkippingKeepsAnInvalidSentenceAsItWas) {
  const std::string text = Row("1", "a") + "\n# bad\n" + Row("1", "b") + "2\tc\n" + Row("3", "d") +
                           "\n" + Row("1", "e") + "\n";
  Skipped skipped;
  EXPECT_EQ(Rewritten(text, &skipped), text);
  EXPECT_THAT(skipped, ElementsAre(HasSubstr(":5: found 2 columns")));
}

TEST(Conll, SkipsAnInvalidSentenceThatEndsTheFile) {
  const std::string text = Row("1", "a") + "2\tb\n" + Row("3", "c");
  Skipped skipped;
  EXPECT_EQ(Rewritten(text, &skipped), text + "\n");
  EXPECT_THAT(skipped, ElementsAre(HasSubstr(":2: found 2 columns")));
}

TEST(Conll, RefusesPastItsLimits) {
  std::string text;
  for (int id = 1; id <= kLongestSentence + 1; ++id) text += Row(Concat(id), "a");
  EXPECT_THAT(ErrorReading(text), HasSubstr("over 20000 words"));
  EXPECT_THAT(ErrorReading(Row("1", std::string(kLongestSentenceBytes, 'a'))), HasSubstr("16 MB"));
}

TEST(Conll, RemovingTheEnhancedGraphKeepsOtherColumnsInLine) {
  const TemporaryFolder folder;
  const std::string header = "# global.columns = ID FORM HEAD DEPS MY:NOTE\n";
  const std::string path = folder.Write(
      "file",
      header + "1-2\tab\t_\t_\tp\n1\ta\t0\t0:root\tq\n1.1\tx\t_\t1:y\tr\n2\tb\t1\t1:z\ts\n");
  std::vector<Sentence> sentences = ReadTreebank({{path}}).sentences;
  RemoveOldTree(sentences[0]);
  std::string text;
  WriteSentences(sentences, text);
  EXPECT_EQ(text,
            "# global.columns = ID FORM HEAD DEPS MY:NOTE DEPREL\n"
            "1-2\tab\t_\t_\tp\t_\n1\ta\t0\t_\tq\t_\n2\tb\t1\t_\ts\t_\n\n");
}

TEST(Scan, AgreesWithALoopOverBytes) {
  Random random(4);
  const std::string text = RandomConllu(random, 20);
  std::vector<uint32_t> expected;
  for (uint32_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\t' || text[i] == '\n') expected.push_back(i);
  }
  OnEverySimdTarget([&] {
    std::vector<uint32_t> offsets;
    FindSeparators(text, offsets);
    EXPECT_EQ(offsets, expected);
    EXPECT_EQ(CountLineFeeds(text), std::count(text.begin(), text.end(), '\n'));
  });
}

TEST(Unicode, FindsABadByteAtAnyPlace) {
  for (size_t before = 0; before < 20; ++before) {
    for (size_t after = 0; after < 20; ++after) {
      const std::string start = std::string(after, 'a') + "é" + std::string(before, 'b');
      EXPECT_EQ(FindInvalidUtf8(start), std::string::npos);
      EXPECT_EQ(FindInvalidUtf8(start + "\xE9" + std::string(after, 'c')), start.size());
    }
  }
}

TEST(Unicode, WorksOnCharactersRatherThanBytes) {
  std::string buffer;
  EXPECT_EQ(Lowercase("ÉCOLE Ω", buffer), "école ω");
  EXPECT_EQ(Shape("McCoy's", buffer), "XxXx'x");
  EXPECT_EQ(Suffix("világért", 3), "ért");
  EXPECT_EQ(Prefix("日本語", 2), "日本");
  EXPECT_EQ(DisplayWidth("日本e\u0301"), 5);
  EXPECT_EQ(FindInvalidUtf8("a long café \xE9 ends"), 13);
}

bool HasCrossingPair(const std::vector<int>& heads) {
  for (int a = 1; a < std::ssize(heads); ++a) {
    for (int b = 1; b < std::ssize(heads); ++b) {
      const auto [a_left, a_right] = std::minmax(a, heads[a]);
      const auto [b_left, b_right] = std::minmax(b, heads[b]);
      if (a_left < b_left && b_left < a_right && a_right < b_right) return true;
    }
  }
  return false;
}

TEST(Tree, IsProjectiveWhenNoTwoArcsCross) {
  ForEveryTree(5, false, [](const std::vector<int>& heads) {
    ASSERT_EQ(IsProjective(heads), !HasCrossingPair(heads));
  });
}

TEST(Tree, LiftingMovesWordsUpUntilNothingCrosses) {
  // A hearing is scheduled on the issue: "issue" moves from "hearing" to "scheduled".
  EXPECT_THAT(Projectivize({kNoHead, 2, 4, 4, 0, 7, 7, 2}),
              ElementsAre(kNoHead, 2, 4, 4, 0, 7, 7, 4));
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const std::vector<int> heads = RandomHeads(1 + random.Below(20), true, random);
    const std::vector<int> lifted = Projectivize(heads);
    ASSERT_TRUE(IsTree(lifted, true));
    ASSERT_FALSE(HasCrossingPair(lifted));
    for (int word = 1; word < std::ssize(heads); ++word) {
      ASSERT_TRUE(Dominance(heads).Dominates(lifted[word], heads[word]));
    }
  }
}

}  // namespace
}  // namespace arcwise
