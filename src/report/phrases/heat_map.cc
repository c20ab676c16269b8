#include "report/phrases/heat_map.h"

#include <algorithm>
#include <format>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"
#include "report/assets.h"
#include "report/escape.h"
#include "report/svg.h"

namespace arcwise {

std::string AttentionText(const Sentence& sentence, std::span<const SymbolStep> steps) {
  static constexpr std::array<std::string_view, 5> kShades = {"·", "░", "▒", "▓", "█"};
  int margin = 0;
  for (const SymbolStep& step : steps)
    margin = std::max(margin, DisplayWidth(Printable(step.symbol)));
  const auto forms = sentence.words |
                     std::views::transform([](const Word& word) { return Printable(word.form); }) |
                     std::ranges::to<std::vector>();
  std::string text = steps[0].attention.empty()
                         ? ""
                         : Concat(std::string(margin + 1, ' '), Join(forms, " "), "\n");
  for (const auto& [symbol, attention] : steps) {
    text += Printable(symbol);
    if (!attention.empty()) text.append(margin - DisplayWidth(Printable(symbol)), ' ');
    for (const auto& [form, weight] : std::views::zip(forms, attention)) {
      const int shade = static_cast<int>(std::ranges::count_if(
          std::array{0.05F, 0.2F, 0.4F, 0.7F}, [&](float least) { return weight >= least; }));
      text += " " + Join(std::views::repeat(kShades[shade], DisplayWidth(form)), "");
    }
    text += '\n';
  }
  return text;
}

std::string AttentionSvg(const Sentence& sentence, std::span<const SymbolStep> steps) {
  constexpr int kRow = 16;
  int margin = 0;
  for (const SymbolStep& step : steps) margin = std::max(margin, TextWidth(step.symbol, 11) + 16);
  std::vector<int> edges = {margin};
  std::string body;
  for (const Word& word : sentence.words) {
    const int width = std::max(TextWidth(word.form, 11) + 6, kRow);
    body += SvgText("token", edges.back() + width / 2.0, kRow, word.form);
    edges.push_back(edges.back() + width);
  }
  int y = kRow + 6;
  for (const auto& [symbol, attention] : steps) {
    body += SvgText("caption", 6, y + 12, symbol);
    for (const auto& [i, weight] : std::views::enumerate(attention)) {
      if (weight < 0.005F) continue;
      body += std::format(
          "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" fill=\"#0b6bb5\" "
          "fill-opacity=\"{:.2f}\"/>\n",
          edges[i], y, edges[i + 1] - edges[i], kRow, weight);
    }
    y += kRow;
  }
  return SvgElement("arcwise-tree", edges.back() + 6, y + 6, "Attention", assets::kDrawingCss,
                    body);
}

}  // namespace arcwise
