#ifndef ARCWISE_REPORT_CANVAS_H_
#define ARCWISE_REPORT_CANVAS_H_

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {

// How a part of a drawing compares with the gold tree.
enum class Ink {
  kRight,  // Or not judged.
  kWrongLabel,
  kWrongHead,
  kMissed,  // A part of the gold tree that the other lacks.
};

struct Terminal {
  int width = 0;  // A wider drawing goes on below. 0 means no limit.
  bool has_colour = false;
};

// A grid of terminal cells, in which lines that meet are joined.
class Canvas {
 public:
  // Fails if the drawing of a tree of so many words would take an unreasonable amount of memory.
  Canvas(int width, int height, size_t words) : reach_(width + 1) {
    constexpr int64_t kMostCells = 20'000'000;
    if (int64_t{width} * height > kMostCells)
      Fail("found a tree of ", words, " words, too large to draw as text; draw it as SVG");
    rows_.assign(height, std::vector<Cell>(width));
  }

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

}  // namespace arcwise

#endif  // ARCWISE_REPORT_CANVAS_H_
