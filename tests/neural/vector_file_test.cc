#include "encoder/vector_file.h"

#include <gmock/gmock.h>

#include <utility>

#include "base/strings.h"
#include "io/output_file.h"
#include "support/support.h"

namespace arcwise::nn {
namespace {

using testing::HasSubstr;
using Vectors = std::vector<std::pair<std::string, std::vector<float>>>;

constexpr std::string_view kGlove =
    "the 0.1 -0.2 3e-1\ngate 0.4 0.5 -0.6\n. . . 0.7 0.8 0.9\n10 000 1 0 -1\n2 0.2 0.2 0.2\n";
constexpr std::string_view kFastText =
    "5 3\nthe 0.1 -0.2 3e-1 \ngate 0.4 0.5 -0.6 \n. . . 0.7 0.8 0.9 \n10 000 1 0 -1 \n"
    "2 0.2 0.2 0.2 \n";

Vectors Read(std::string_view text, std::string_view name = "v.txt") {
  const TemporaryFolder folder;
  OutputFile output(folder.Path(name));
  output.Write(text);
  output.Commit();
  Vectors vectors;
  for (VectorFile file(folder.Path(name)); file.Next();) {
    vectors.emplace_back(file.word(), std::vector(file.vector().begin(), file.vector().end()));
  }
  return vectors;
}

std::string Refusal(std::string_view text) {
  return ErrorOf([&] { Read(text); });
}

TEST(VectorFile, ReadsEveryFormatAlike) {
  const Vectors expected = {{"the", {0.1F, -0.2F, 0.3F}},
                            {"gate", {0.4F, 0.5F, -0.6F}},
                            {". . .", {0.7F, 0.8F, 0.9F}},
                            {"10 000", {1, 0, -1}},
                            {"2", {0.2F, 0.2F, 0.2F}}};
  EXPECT_EQ(Read(kGlove), expected);
  EXPECT_EQ(Read(kFastText), expected);
  EXPECT_EQ(Read(kFastText, "v.vec.gz"), expected);
}

TEST(VectorFile, TakesOtherSpacingAndLineBreaks) {
  const Vectors expected = {{"2", {1, 2}}, {"b", {3, 4}}};
  EXPECT_EQ(Read(Concat(kByteOrderMark, "2\t1\t2\r\n\r\nb  3 4")), expected);
}

TEST(VectorFile, ReadsLinesThatStraddleBuffers) {
  std::string text;
  for (int i = 0; i < 100000; ++i) text += Concat("w", i, " ", i, " 0.5\n");
  const Vectors vectors = Read(text);
  ASSERT_EQ(vectors.size(), 100000);
  for (int i = 0; i < 100000; ++i) ASSERT_EQ(vectors[i].second[0], i);
}

TEST(VectorFile, RefusesBadFilesByLine) {
  EXPECT_THAT(Refusal("the 0.1 -0.2 3e-1\ngate 0.4 0.5 -0.6\ngreen 0.1 0.2\n"),
              HasSubstr("v.txt:3: found 2 numbers after the word, expected 3"));
  EXPECT_THAT(Refusal("a 0.1 0.2\nb 0.1 0.2 0.3\n"), HasSubstr("v.txt:2: found 3 numbers"));
  EXPECT_THAT(Refusal("a 0.1 0.2\n0.1 0.2\n"), HasSubstr("v.txt:2: found 1 numbers"));
  EXPECT_THAT(Refusal("a 0.1 0.2\nb nan 0.2\n"), HasSubstr("expected a finite number"));
  EXPECT_THAT(Refusal("3 2\na 0.1 0.2\n"), HasSubstr("found 1 vectors, expected the 3"));
  EXPECT_THAT(Refusal("1 2\na \x01\x7f\x3c\x02\n"), HasSubstr("use a text format"));
  EXPECT_THAT(Refusal("plain words\n"), HasSubstr("v.txt:1: found vectors of size 0"));
  EXPECT_THAT(Refusal(""), HasSubstr("found no vectors"));
}

TEST(VectorFile, RefusesWhatIsBeyondItsLimits) {
  EXPECT_THAT(Refusal("1 2000000000\na 1\n"), HasSubstr("1 to 2048 numbers"));
  EXPECT_THAT(Refusal(std::string(3 * VectorFile::kLongestLine, 'x')), HasSubstr("the limit"));
}

}  // namespace
}  // namespace arcwise::nn
