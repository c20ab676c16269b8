#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/unicode.h"
#include "report/arcs/drawing.h"

namespace arcwise {
namespace {

constexpr Ruler kCells = {
    .word = DisplayWidth, .note = DisplayWidth, .gap = 1, .port = 1, .label_margin = 0};

// A grid of terminal cells, in which lines that meet are joined.
class Canvas {
 public:
  using Ink = Diagram::Verdict;

  Canvas(int width, int height) : rows_(height, std::vector<Cell>(width)), reach_(width + 1) {}

  // Along a row or a column.
  void Line(int x, int y, int to_x, int to_y, Ink ink) {
    const bool is_level = y == to_y;
    for (int row = std::min(y, to_y); row <= std::max(y, to_y); ++row) {
      for (int column = std::min(x, to_x); column <= std::max(x, to_x); ++column) {
        Cell& cell = rows_[row][column];
        // A stem that arcs share is marked only if all of them are.
        cell.ink = cell.sides == 0 || cell.ink == ink ? ink : Ink::kRight;
        if (is_level) {
          cell.sides |=
              (column > std::min(x, to_x) ? kWest : 0) | (column < std::max(x, to_x) ? kEast : 0);
        } else {
          cell.sides |=
              (row > std::min(y, to_y) ? kNorth : 0) | (row < std::max(y, to_y) ? kSouth : 0);
        }
      }
    }
  }

  void Write(int centre, int y, std::string text, Ink ink = Ink::kRight) {
    const int width = DisplayWidth(text);
    if (width == 0) return;
    const int left = centre - width / 2;
    rows_[y][left].text = static_cast<int>(texts_.size());
    texts_.push_back({std::move(text), width, ink});
    for (int x = left + 1; x <= left + width; ++x) reach_[x] = std::max(reach_[x], left + width);
  }

  // Panels that fit the terminal, from left to right. Each ends before one of the columns `cuts`,
  // which ascend to the width. A text that starts in a panel is finished there.
  std::vector<std::string> Panels(std::span<const int> cuts, const Terminal& terminal) const {
    std::vector<std::string> panels;
    int left = 0;
    for (size_t i = 0; i < cuts.size(); ++i) {
      const auto fits = [&](int cut) {
        return terminal.width == 0 || std::max(cut, reach_[cut]) <= left + terminal.width;
      };
      if (i + 1 < cuts.size() && fits(cuts[i + 1])) continue;
      std::string& panel = panels.emplace_back();
      for (const std::vector<Cell>& row : rows_) {
        const std::string line = Render(std::span(row).subspan(left, cuts[i] - left), terminal);
        if (!line.empty()) panel += line + "\n";
      }
      left = cuts[i];
    }
    return panels;
  }

 private:
  static constexpr int kNorth = 1, kSouth = 2, kWest = 4, kEast = 8;

  struct Cell {
    int text = -1;  // The one that starts here.
    int sides = 0;
    Ink ink = Ink::kRight;
  };

  struct Text {
    std::string text;
    int width;
    Ink ink;
  };

  static std::string_view Joint(const Cell& cell) {
    static constexpr std::array<std::string_view, 16> kJoints = {
        " ", "│", "│", "│", "─", "╯", "╮", "┤", "─", "╰", "╭", "├", "─", "┴", "┬", "┼"};
    const std::string_view joint = kJoints[cell.sides];
    if (cell.ink != Ink::kWrongHead) return joint;
    return joint == "│" ? "┆" : joint == "─" ? "┄" : joint;
  }

  std::string Render(std::span<const Cell> cells, const Terminal& terminal) const {
    static constexpr std::array<std::string_view, 4> kColours = {"\x1b[0m", "\x1b[31m", "\x1b[31m",
                                                                 "\x1b[36m"};
    while (!cells.empty() && cells.back().text < 0 && cells.back().sides == 0)
      cells = cells.first(cells.size() - 1);
    std::string line;
    Ink ink = Ink::kRight;
    const auto switch_to = [&](Ink next) {
      if (terminal.has_colour && next != ink) line += kColours[static_cast<int>(next)];
      ink = next;
    };
    for (size_t x = 0; x < cells.size();) {
      const Text* text = cells[x].text < 0 ? nullptr : &texts_[cells[x].text];
      switch_to(text != nullptr ? text->ink : cells[x].ink);
      line += text != nullptr ? text->text : Joint(cells[x]);
      x += text != nullptr ? text->width : 1;
    }
    switch_to(Ink::kRight);
    return line;
  }

  std::vector<std::vector<Cell>> rows_;
  std::vector<int> reach_;  // For a cut before each column, the end of the texts that it crosses.
  std::vector<Text> texts_;
};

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
  constexpr int64_t kMostCells = 20'000'000;
  const auto [centres, ends, width] = SpacingOf(diagram, kCells);
  const int words = diagram.levels_above + 1;
  const int height = words + diagram.levels_below + 4;
  if (int64_t{width} * height > kMostCells) {
    Fail("found a tree of ", centres.size(), " words, too large to draw as text; draw it as SVG");
  }

  // Left-to-right marks keep a terminal that knows about direction from reordering the columns.
  const std::string mark = diagram.is_right_to_left ? "\u200e" : "";
  Canvas canvas(width, height);
  for (size_t i = 0; i < centres.size(); ++i) {
    canvas.Write(centres[i], words, Concat(mark, diagram.columns[i].form, mark));
    canvas.Write(centres[i], words + 1, diagram.columns[i].tag);
  }
  for (const auto& [form, left, right] : diagram.tokens) {
    canvas.Line(centres[left] - 1, words + 2, centres[right] + 1, words + 2, Canvas::Ink::kRight);
    canvas.Write((centres[left] + centres[right] + 1) / 2, words + 2, Concat(mark, form, mark));
  }
  for (const Diagram::Arc& arc : diagram.arcs)
    Paint(arc, centres, arc.is_below() ? words + 3 : words - 1, canvas);

  std::vector<std::string> panels = canvas.Panels(ends, terminal);
  if (diagram.is_right_to_left) std::ranges::reverse(panels);
  return Concat(diagram.caption, diagram.caption.empty() ? "" : "\n", Join(panels, "\n"));
}

}  // namespace arcwise
