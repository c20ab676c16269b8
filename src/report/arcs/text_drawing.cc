#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/unicode.h"
#include "report/arcs/drawing.h"

namespace arcwise {
namespace {

constexpr Ruler kCells = {
    .word = DisplayWidth, .note = DisplayWidth, .gap = 1, .port = 1, .label_margin = 0};

// `foot` is the row of the arrows on its side.
void Paint(const Diagram::Arc& arc, const std::vector<int>& centres, int foot, Canvas& canvas) {
  const int end = centres[arc.dependent];
  const int top = foot + (arc.is_below() ? arc.level : -arc.level);
  canvas.Line(end, foot, end, top, arc.verdict);
  canvas.Write(end, foot, arc.is_below() ? "▲" : "▼", arc.verdict);
  if (!arc.is_root()) {
    const int start = centres[arc.head] + arc.direction();
    canvas.Line(start, foot, start, top, arc.verdict);
    canvas.Line(start, top, end, top, arc.verdict);
  }
  const int bound = centres[arc.label_bound] + arc.direction();
  canvas.Write((end + bound + 1) / 2, top, arc.label, arc.verdict);
}

}  // namespace

std::string DrawText(const Diagram& diagram, const Terminal& terminal) {
  const auto [centres, ends, width] = SpacingOf(diagram, kCells);
  const int words = diagram.levels_above + 1;
  const int height = words + diagram.levels_below + 4;

  // Left-to-right marks keep a terminal that knows about direction from reordering the columns.
  const std::string mark = diagram.is_right_to_left ? "\u200e" : "";
  Canvas canvas(width, height, centres.size());
  for (size_t i = 0; i < centres.size(); ++i) {
    canvas.Write(centres[i], words, Concat(mark, diagram.columns[i].form, mark));
    canvas.Write(centres[i], words + 1, diagram.columns[i].tag);
  }
  for (const auto& [form, left, right] : diagram.tokens) {
    canvas.Line(centres[left] - 1, words + 2, centres[right] + 1, words + 2, Ink::kRight);
    canvas.Write((centres[left] + centres[right] + 1) / 2, words + 2, Concat(mark, form, mark));
  }
  for (const Diagram::Arc& arc : diagram.arcs)
    Paint(arc, centres, arc.is_below() ? words + 3 : words - 1, canvas);

  std::vector<std::string> panels = canvas.Panels(ends, terminal);
  if (diagram.is_right_to_left) std::ranges::reverse(panels);
  return Concat(diagram.caption, diagram.caption.empty() ? "" : "\n", Join(panels, "\n"));
}

}  // namespace arcwise
