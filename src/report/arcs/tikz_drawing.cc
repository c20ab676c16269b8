#include <algorithm>
#include <array>
#include <format>

#include "base/strings.h"
#include "report/arcs/drawing.h"
#include "report/escape.h"
#include "report/svg.h"

namespace arcwise {
namespace {

constexpr int kPointsPerLevel = 14;

// TeX spaces the words by their true widths. These estimates only add room for the labels.
constexpr Ruler kPoints = {.word = [](std::string_view text) { return TextWidth(text, 8); },
                           .note = [](std::string_view text) { return TextWidth(text, 7); },
                           .gap = 6,
                           .port = 4,
                           .label_margin = 5};

std::string Small(std::string_view text) {
  return text.empty() ? "" : Concat("{\\scriptsize ", EscapeLatex(text), "}");
}

std::string TikzWords(const Diagram& diagram) {
  const std::vector<int> centres = SpacingOf(diagram, kPoints).centres;
  const auto half = [&](size_t i) {
    return std::max(kPoints.word(diagram.columns[i].form), kPoints.note(diagram.columns[i].tag)) /
           2;
  };
  std::string forms;
  std::vector<std::string> tags;
  for (size_t i = 0; i < centres.size(); ++i) {
    if (i > 0) {
      const int room = centres[i] - centres[i - 1] - half(i) - half(i - 1) - kPoints.gap;
      forms += room > 1 ? Concat(" \\&[", room, "pt] ") : " \\& ";
    }
    forms += EscapeLatex(diagram.columns[i].form);
    tags.push_back(Small(diagram.columns[i].tag));
  }
  std::string rows = Concat("    ", forms, " \\\\\n");
  if (diagram.has_tags) rows += Concat("    ", Join(tags, " \\& "), " \\\\\n");
  if (!diagram.tokens.empty()) {
    // An empty cell makes no node, and the arcs below need one to end at.
    std::vector<std::string> tokens(centres.size(), "\\strut");
    for (const auto& [form, left, right] : diagram.tokens)
      tokens[left] = Concat("\\textit{", Small(form), "}\\strut");
    rows += Concat("    ", Join(tokens, " \\& "), " \\\\\n");
  }
  return Concat("  \\begin{deptext}[column sep=2pt]\n", rows, "  \\end{deptext}\n");
}

std::string TikzArc(const Diagram::Arc& arc) {
  constexpr std::array<std::string_view, 4> kStyles = {
      "", ", edge style={red!75!black}, label style={text=red!75!black}",
      ", edge style={red!75!black, thick, densely dashed}, label style={text=red!75!black}",
      ", edge below, edge style={blue!70!black}, label style={text=blue!70!black}"};
  const std::string options =
      Concat("edge height=", arc.level * kPointsPerLevel, "pt",
             kStyles[static_cast<int>(arc.verdict)], arc.label.empty() ? ", hide label" : "");
  const std::string ends = arc.is_root() ? Concat("{", arc.dependent + 1, "}")
                                         : Concat("{", arc.head + 1, "}{", arc.dependent + 1, "}");
  return Concat(arc.is_root() ? "  \\deproot[" : "  \\depedge[", options, "]", ends, "{",
                EscapeLatex(arc.label), "}\n");
}

}  // namespace

std::string DrawTikz(const Diagram& diagram) {
  std::string tikz = diagram.caption.empty() ? "" : Concat("% ", diagram.caption, "\n");
  tikz += "\\begin{dependency}\n" + TikzWords(diagram);
  for (const Diagram::Arc& arc : diagram.arcs) tikz += TikzArc(arc);
  for (const auto& [form, left, right] : diagram.tokens)
    std::format_to(std::back_inserter(tikz), "  \\wordgroup{{1}}{{{}}}{{{}}}{{token{}}}\n",
                   left + 1, right + 1, left);
  return tikz + "\\end{dependency}\n";
}

std::string DrawLatex(std::span<const Diagram> diagrams) {
  std::string document =
      "\\documentclass[multi=dependency, border=4pt]{standalone}\n"
      "\\usepackage{tikz-dependency}\n"
      "\\begin{document}\n";
  for (const Diagram& diagram : diagrams) document += DrawTikz(diagram);
  return document + "\\end{document}\n";
}

}  // namespace arcwise
