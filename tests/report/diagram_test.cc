#include "report/arcs/diagram.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/strings.h"
#include "base/unicode.h"
#include "conll/reader.h"
#include "report/arcs/drawing.h"
#include "report/arcs/picture.h"
#include "report/svg.h"
#include "support/support.h"

namespace arcwise {
namespace {

using ::testing::HasSubstr;

// Words and labels of uneven widths. Each label is unique, and ends with a semicolon.
Sentence SentenceWith(const std::vector<int>& heads, Random& random) {
  std::string text;
  for (size_t id = 1; id < heads.size(); ++id) {
    if (id % 3 == 1 && id + 1 < heads.size())
      text += Concat(id, "-", id + 1, "\t", std::string(1 + random.Below(25), 't'),
                     "\t_\t_\t_\t_\t_\t_\t_\t_\n");
    text += Concat(id, "\t", std::string(1 + id % 4, 'w'), "\t_\tX\t_\t_\t", heads[id], "\t",
                   std::string(random.Below(9), 'l'), "L", id, ";\t_\t_\n");
  }
  return ReadConllu(text).front();
}

void ForRandomDiagrams(const std::function<void(const Diagram&)>& check) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const int length = 1 + random.Below(14);
    const Sentence tree = SentenceWith(RandomHeads(length, trial % 2 == 0, random), random);
    const Sentence gold = SentenceWith(RandomHeads(length, true, random), random);
    check(DiagramOf(tree, &gold));
  }
}

TEST(Diagram, ArcsOfOneLevelNeverOverlap) {
  ForRandomDiagrams([](const Diagram& diagram) {
    for (const Diagram::Arc& a : diagram.arcs) {
      for (const Diagram::Arc& b : diagram.arcs) {
        if (&a == &b || a.is_below() != b.is_below() || b.is_root()) continue;
        const auto [a_left, a_right] = std::minmax(a.head, a.dependent);
        const auto [b_left, b_right] = std::minmax(b.head, b.dependent);
        if (a.is_root() || (a_left <= b_left && b_right <= a_right)) {
          EXPECT_GT(a.level, b.level);
        } else if (a_left < b_right && b_left < a_right) {
          EXPECT_NE(a.level, b.level);
        }
      }
    }
  });
}

TEST(Diagram, NoLineRunsThroughALabel) {
  ForRandomDiagrams([](const Diagram& diagram) {
    const Picture picture = PictureOf(diagram);
    for (const Picture::Arrow& arrow : picture.arrows) {
      const Picture::Text& label = arrow.label;
      for (const Picture::Arrow& other : picture.arrows) {
        if ((label.y < other.top) == (label.y < other.foot)) continue;
        EXPECT_GT(std::abs(other.start - label.x), TextWidth(label.text, 11) / 2);
        EXPECT_GT(std::abs(other.end - label.x), TextWidth(label.text, 11) / 2);
      }
    }
  });
}

TEST(Diagram, WrappedTextKeepsEveryLabelWhole) {
  ForRandomDiagrams([](const Diagram& diagram) {
    const std::string text = DrawText(diagram, {.width = 80});
    for (const Diagram::Arc& arc : diagram.arcs) EXPECT_THAT(text, HasSubstr(arc.label));
    for (const auto& token : diagram.tokens) EXPECT_THAT(text, HasSubstr(token.form));
    for (const std::string_view line : Split(text, "\n")) EXPECT_LE(DisplayWidth(line), 80);
  });
}

TEST(Diagram, WordsWithoutHeadsAreDrawnWithoutArcs) {
  const Sentence blind = ReadConllu("1\tHello\t_\t_\t_\t_\t_\t_\t_\t_\n").front();
  EXPECT_EQ(DrawText(DiagramOf(blind)), "Hello\n");
  EXPECT_THAT(DrawSvg(blind), HasSubstr(">Hello</text>"));
  EXPECT_THAT(DrawSvg(Sentence()), HasSubstr("</svg>"));
}

}  // namespace
}  // namespace arcwise
