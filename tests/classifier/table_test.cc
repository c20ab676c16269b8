#include <gmock/gmock.h>

#include "base/error.h"
#include "base/random.h"
#include "base/strings.h"
#include "support/support.h"
#include "table/csv.h"
#include "table/labelled_text.h"

namespace arcwise {
namespace {

using testing::HasSubstr;

// Each text and its label, or the error.
std::string TextsIn(const std::string& bytes, const ColumnNames& columns = {}) try {
  const TemporaryFolder folder;
  std::string all;
  const Inputs inputs = {{folder.Write("t", bytes)}, "", false, columns};
  for (const LabelledText& one : ReadLabelledTexts(inputs, LabelSource::kRequired, {}))
    all += Concat(one.text, "=", one.label, "|");
  return all;
} catch (const Error& error) {
  return error.what();
}

TEST(Table, IsReadAsPeopleSaveIt) {
  for (const char* bytes :
       {"text,label\n\"a, b\",x\nc d,y\n", "\xEF\xBB\xBFLabel; TEXT \r\nx;a, b\r\n;\r\n\r\n y ;c d",
        "Survey, spring 2020\n\nid\ttext\tlabel\t\n1\ta, b\tx\t\n2\tc d\ty\t\t\n",
        "Survey,,\n,,\ntext,note,label\r\"a, b\",\"5\"\" disk\nor so\",x\rc d,5\" disk,y\r",
        "sep=;\ntext;label\na, b;x\nc d;y\n",
        "{\"text\": \"a, b\", \"label\": \"x\", \"n\": [1]}\n\n{\"label\":\"y\",\"text\":\"c d\"}",
        "__label__x a, b\nc d __label__y\n"})
    EXPECT_EQ(TextsIn(bytes), "a, b=x|c d=y|") << bytes;
}

TEST(Table, TakesLabelsInAnyCase) {
  EXPECT_EQ(TextsIn("text,label\n1,Bad\n2,bad\n3,bad\n4,A\n5,a\n"), "1=bad|2=bad|3=bad|4=A|5=a|");
}

TEST(Table, KeepsStrayQuotesFromSwallowingRows) {
  EXPECT_EQ(TextsIn("label\ttext\nx\t\"a\ny\tb\"\nx\t\"c\" d\ny\t\"e\n"),
            "\"a=x|b\"=y|\"c\" d=x|\"e=y|");
  EXPECT_THAT(TextsIn("label,text\nx,\"a\ny,b\nx,\"c, d\"\n"),
              HasSubstr(":2: found a quoted cell that is not closed"));
  EXPECT_THAT(TextsIn("text,label\n\"a\nb\",x\nc, d,y\n"),
              HasSubstr(":4: found 3 cells, expected 2"));
}

TEST(Table, KeepsTabsAndLineBreaksInAQuotedCellOfTsv) {
  EXPECT_EQ(TextsIn("id\ttext\tlabel\r\n1\ta b\tx\r\n2\t\"c\td\ne\"\ty\r\n3\tf g\tx\r\n"),
            "a b=x|c\td\ne=y|f g=x|");
}

TEST(Table, FindsItsColumnsOrListsThem) {
  EXPECT_EQ(TextsIn("mood,words\nx,a b\nx,c d\n"), "a b=x|c d=x|");
  EXPECT_EQ(TextsIn("x\ta b\ny\tc d\nx\te f\n"), "a b=x|c d=y|e f=x|");
  const std::string wide = "id,title,body,mood\n1,a b,c d,x\n";
  EXPECT_THAT(TextsIn(wide),
              HasSubstr("among \"id\", \"title\", \"body\", \"mood\"; name it with --text-column"));
  EXPECT_EQ(TextsIn(wide, {"Body", "4"}), "c d=x|");
  EXPECT_THAT(TextsIn("id,text\n1,a\n2,b\n"), HasSubstr("--label-column"));
  EXPECT_THAT(TextsIn("text,label\na,x\nb,\n"), HasSubstr(":3: found no label"));
  EXPECT_THAT(TextsIn("__label__x __label__y a\n"), HasSubstr("expected one label for each text"));
}

TEST(Table, TellsAFirstTextOfOneWordFromAHeader) {
  EXPECT_EQ(TextsIn("thanks,x\na b,y\nc d,x\n"), "thanks=x|a b=y|c d=x|");
  EXPECT_EQ(TextsIn("1,thanks\n0,a b\n1,c d\n"), "thanks=1|a b=0|c d=1|");
  EXPECT_EQ(TextsIn("0,1\na b,1\nc d,1\n"), "a b=1|c d=1|");
  EXPECT_THAT(TextsIn("body,mood\na b,x\nbody,mood\nc d,x\n"), testing::StartsWith("a b=x|"));
}

TEST(Table, GivesBackAnyCellsOfALongFile) {
  constexpr std::array kPieces = {"a", "é", ",", ";", "\"", "\n", "\r\n", " b", "=", "'"};
  Random random(1);
  for (const std::string delimiter : {",", ";", "\t"}) {
    std::string bytes = Concat("text", delimiter, "label\r\n");
    std::string expected;
    for (int row = 0; row < 20000; ++row) {
      std::string text = "t";
      for (int i = random.Below(8); i > 0; --i) text += kPieces[random.Below(kPieces.size())];
      bytes += Concat(CsvCell(text), delimiter, row % 3, "\r\n");
      expected += Concat(text, "=", row % 3, "|");
    }
    EXPECT_TRUE(TextsIn(bytes) == expected) << delimiter;
  }
}

TEST(Table, AddsNoFormula) {
  for (const std::string_view label : {"=1+1", "+cmd", " @x", "-1-1", "'=1"}) {
    EXPECT_EQ(CsvCell(label), Concat("'", label));
    EXPECT_EQ(Unguarded(CsvCell(label)), label);
  }
  EXPECT_EQ(CsvCell("-1"), "-1");
}

}  // namespace
}  // namespace arcwise
