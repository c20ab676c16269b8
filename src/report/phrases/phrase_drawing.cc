#include "report/phrases/phrase_drawing.h"

#include <algorithm>
#include <format>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "brackets/phrases.h"
#include "conll/canonical.h"
#include "eval/bracket_scores.h"
#include "report/assets.h"
#include "report/escape.h"
#include "report/svg.h"

namespace arcwise {
namespace {

using Node = PhraseDiagram::Node;

// `other` is the tree to mark it against, or null.
PhraseDiagram MarkedDiagram(const Sentence& tree, const Sentence* other, bool is_gold,
                            const std::string& caption) {
  std::vector<bool> is_wrong(tree.phrases.size());
  if (other != nullptr) {
    const Sentence& gold = is_gold ? tree : *other;
    const CountedBrackets own(tree, gold, BracketConvention::kDefault);
    for (const auto& [source, is_right] :
         std::views::zip(own.sources, Matched(own, {*other, gold, BracketConvention::kDefault})))
      is_wrong[source] = !is_right;
  }
  PhraseDiagram diagram = {Printable(caption), {}};
  std::vector<int> open = {-1};
  const auto add = [&](std::string_view label, bool is_marked) {
    const Ink ink = !is_marked ? Ink::kRight : (is_gold ? Ink::kMissed : Ink::kWrongLabel);
    diagram.nodes.emplace_back(Concat(Printable(label), is_marked ? "×" : ""), open.back(), false,
                               ink);
    open.push_back(static_cast<int>(diagram.nodes.size()) - 1);
  };
  const auto add_word = [&](int index) {
    const std::string_view tag = WithoutIndex(tree.words[index].fine_tag());
    if (tag != kBlank)
      add(tag, other != nullptr && tag != WithoutIndex(other->words[index].fine_tag()));
    diagram.nodes.emplace_back(Printable(Unescaped(tree.words[index].form)), open.back(), true);
    if (tag != kBlank) open.pop_back();
  };
  if (RootedPhrases(tree).size() > tree.phrases.size()) add(kRootLabel, false);
  WalkTree(
      tree.phrases, tree.length(),
      [&](int index) { add(tree.phrases[index].label, is_wrong[index]); }, add_word,
      [&](int) { open.pop_back(); });
  return diagram;
}

// Each node stands over the middle of its children, and as low as they allow. Words share a row.
struct TreeLayout {
  TreeLayout(std::span<const Node> nodes, int gap, int (*width_of)(std::string_view))
      : centres(nodes.size()), rows(nodes.size()) {
    std::vector<int> widths(nodes.size());
    std::vector<int> inner(nodes.size());  // The widths of the children together.
    for (size_t i = nodes.size(); i-- > 0;) {
      widths[i] = std::max(inner[i], width_of(nodes[i].text) + gap);
      if (nodes[i].parent < 0) continue;
      inner[nodes[i].parent] += widths[i];
      rows[nodes[i].parent] = std::max(rows[nodes[i].parent], rows[i] + 1);
    }
    std::vector<int> lefts(nodes.size());
    std::vector<int> next(nodes.size());  // Where the next child starts.
    for (const auto& [i, node] : std::views::enumerate(nodes)) {
      lefts[i] =
          node.parent < 0 ? 0 : std::exchange(next[node.parent], next[node.parent] + widths[i]);
      next[i] = lefts[i] + (widths[i] - inner[i]) / 2;
      if (node.is_word) cuts.push_back(lefts[i] + widths[i]);
    }
    std::vector<int> last(nodes.size(), -1);  // The centre of the last child.
    for (size_t i = nodes.size(); i-- > 0;) {
      const int half = width_of(nodes[i].text) / 2 + gap / 2;
      const int middle = nodes[i].is_word ? lefts[i] + half : (centres[i + 1] + last[i]) / 2;
      centres[i] = nodes[i].is_word
                       ? middle
                       : std::clamp(middle, lefts[i] + half,
                                    std::max(lefts[i] + half, lefts[i] + widths[i] - half));
      if (nodes[i].parent >= 0 && last[nodes[i].parent] < 0) last[nodes[i].parent] = centres[i];
    }
    height = rows[0] + 1;
    for (int& row : rows) row = height - 1 - row;
    cuts.back() = width = widths[0] + gap;
  }

  std::vector<int> centres;
  std::vector<int> rows;
  std::vector<int> cuts;  // After each word.
  int width;
  int height;
};

}  // namespace

std::vector<PhraseDiagram> PhraseDiagramsOf(const Sentence& tree, const Sentence* gold,
                                            const std::string& caption) {
  const auto spelling = [](const Word& word) { return Unescaped(word.form); };
  if (gold != nullptr && !std::ranges::equal(tree.words, gold->words, {}, spelling, spelling))
    Fail(tree.Place(), ": found other words than at ", gold->Place(),
         "; the files must hold the same sentences");
  std::vector<PhraseDiagram> diagrams = {MarkedDiagram(tree, gold, false, caption)};
  if (gold == nullptr) return diagrams;
  diagrams.push_back(MarkedDiagram(*gold, &tree, true, "gold"));
  const auto nodes = diagrams | std::views::transform(&PhraseDiagram::nodes) | std::views::join;
  if (std::ranges::all_of(nodes, [](const Node& node) { return node.ink == Ink::kRight; }))
    diagrams.pop_back();
  return diagrams;
}

std::string DrawSvg(std::span<const PhraseDiagram> diagrams) {
  constexpr int kRow = 36;
  constexpr std::array<std::string_view, 4> kClasses = {"", " wrong-label", " wrong-label",
                                                        " missed"};
  std::string body;
  int width = 0;
  int top = 4;
  for (const auto& [caption, nodes] : diagrams) {
    const TreeLayout layout(nodes, 12, [](std::string_view text) { return TextWidth(text, 15); });
    if (!caption.empty()) body += SvgText("caption", 6, (top += 18) - 4, caption);
    for (const auto& [node, x, row] : std::views::zip(nodes, layout.centres, layout.rows)) {
      const int y = top + row * kRow + 16;
      body += Concat("<g class=\"arc", kClasses[static_cast<int>(node.ink)], "\">");
      if (node.parent >= 0) {
        const int from = top + layout.rows[node.parent] * kRow + 21;
        body += std::format(R"(<path class="line" d="M{} {}L{} {}V{}"/>)",
                            layout.centres[node.parent], from, x, from + kRow - 19, y - 14);
      }
      body += Concat(SvgText(node.is_word ? "word" : "label phrase", x, y, node.text), "</g>\n");
    }
    width = std::max({width, layout.width, TextWidth(caption, 11) + 12});
    top += layout.height * kRow;
  }
  return SvgElement("arcwise-tree", width, top, "Phrase-structure tree", assets::kDrawingCss, body);
}

std::string DrawText(const PhraseDiagram& diagram, const Terminal& terminal) {
  const TreeLayout layout(diagram.nodes, 1, DisplayWidth);

  // A word stands right under its tag, and other nodes under a row of lines.
  const auto line_of = [&](int node) { return 2 * layout.rows[node]; };
  const auto is_tagged = [&](const Node& node) {
    return !node.is_word || (node.parent >= 0 && layout.rows[node.parent] == layout.height - 2 &&
                             &node == &diagram.nodes[node.parent + 1]);
  };
  const bool is_compact = std::ranges::all_of(diagram.nodes, is_tagged);
  Canvas canvas(layout.width, 2 * layout.height, layout.cuts.size());
  for (const auto& [i, node] : std::views::enumerate(diagram.nodes)) {
    const int x = layout.centres[i];
    const int y = line_of(static_cast<int>(i));
    canvas.Write(x, y, node.text, node.ink);
    if (node.parent < 0 || (node.is_word && is_compact)) continue;
    const int bar = line_of(node.parent) + 1;
    canvas.Line(layout.centres[node.parent], bar - 1, layout.centres[node.parent], bar,
                Ink::kRight);
    if (x != layout.centres[node.parent])
      canvas.Line(layout.centres[node.parent], bar, x, bar, Ink::kRight);
    canvas.Line(x, bar, x, y, Ink::kRight);
  }
  return Concat(diagram.caption, diagram.caption.empty() ? "" : "\n",
                Join(canvas.Panels(layout.cuts, terminal), "\n"));
}

std::string DrawTikz(const PhraseDiagram& diagram) {
  constexpr std::array<std::string_view, 4> kStyles = {
      "", ", text=red!75!black", ", text=red!75!black", ", text=blue!70!black"};
  std::string tikz = Concat(diagram.caption.empty() ? "" : Concat("% ", diagram.caption, "\n"),
                            "\\begin{forest}\n");
  std::vector<int> open;
  for (const auto& [i, node] : std::views::enumerate(diagram.nodes)) {
    for (; !open.empty() && open.back() != node.parent; open.pop_back()) tikz += ']';
    tikz += Concat(i == 0 ? "  " : (node.is_word ? " " : "\n  "), "[{", EscapeLatex(node.text), "}",
                   kStyles[static_cast<int>(node.ink)], node.is_word ? ", tier=word" : "");
    open.push_back(static_cast<int>(i));
  }
  return Concat(tikz, std::string(open.size(), ']'), "\n\\end{forest}\n");
}

std::string DrawLatex(std::span<const PhraseDiagram> diagrams) {
  std::string document =
      "\\documentclass[multi=tikzpicture, "
      "border=4pt]{standalone}\n\\usepackage{forest}\n\\begin{document}\n";
  for (const PhraseDiagram& diagram : diagrams) document += DrawTikz(diagram);
  return document + "\\end{document}\n";
}

}  // namespace arcwise
