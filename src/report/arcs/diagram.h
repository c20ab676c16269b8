#ifndef ARCWISE_REPORT_ARCS_DIAGRAM_H_
#define ARCWISE_REPORT_ARCS_DIAGRAM_H_

#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"
#include "eval/scores.h"
#include "report/canvas.h"

namespace arcwise {

// A tree as an arc diagram: what every form of drawing shows, and how its arcs are stacked.
// Words are in columns from left to right, so the first word of right-to-left text is the last.
// All text is printable.
struct Diagram {
  static constexpr int kRoot = -1;

  struct Column {
    std::string form;
    std::string tag;
  };

  struct MultiwordToken {
    std::string form;
    int left;
    int right;
  };

  using Verdict = Ink;

  struct Arc {
    int head;  // A column, or kRoot.
    int dependent;
    std::string label;  // Starts with a cross if the arc is wrong.
    Verdict verdict;

    // From 1. An arc lies beyond those it spans, and a root's beyond all others.
    int level = 0;

    // The label lies between the dependent and this column: the head, or the first whose arcs cut
    // through this one.
    int label_bound = 0;

    bool is_root() const { return head == kRoot; }
    bool is_below() const { return verdict == Verdict::kMissed; }

    // 1 if the dependent is right of the head, -1 if it is left, and 0 for a root.
    int direction() const { return is_root() ? 0 : dependent > head ? 1 : -1; }
  };

  std::string caption;
  std::vector<Column> columns;
  std::vector<MultiwordToken> tokens;
  std::vector<Arc> arcs;
  int levels_above = 0;
  int levels_below = 0;
  bool has_tags = false;
  bool is_right_to_left = false;
};

bool HasLabels(const Sentence& sentence);

// The verdict on each word's arc. Labels count only if both sentences have some.
std::vector<Diagram::Verdict> Judge(const Sentence& sentence, const Sentence& gold,
                                    const Convention& convention);

// A word without a usable head gets no arc. Fails if `gold` has other words.
Diagram DiagramOf(const Sentence& sentence, const Sentence* gold = nullptr,
                  const Convention& convention = {});

// The sizes of one form of drawing, in its own unit.
struct Ruler {
  int (*word)(std::string_view text);
  int (*note)(std::string_view text);  // The width of a tag, a label or a multiword token.
  int gap;                             // Between two words.
  int port;                            // From a word's centre to where its arcs leave.
  int label_margin;
};

// Where the words of a diagram go so that no two texts overlap.
struct Spacing {
  std::vector<int> centres;
  std::vector<int> ends;  // Just right of each column.
  int width = 0;
};

Spacing SpacingOf(const Diagram& diagram, const Ruler& ruler);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_DIAGRAM_H_
