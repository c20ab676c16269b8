#include <algorithm>
#include <format>

#include "base/strings.h"
#include "report/arcs/drawing.h"
#include "report/arcs/picture.h"
#include "report/assets.h"
#include "report/svg.h"

namespace arcwise {
namespace {

std::string MarkupOf(const Picture::Text& text) {
  return SvgText(text.kind, text.x, text.y, text.text);
}

// The tip is a path, since the IDs of markers would clash among the drawings of one page.
std::string MarkupOf(const Picture::Arrow& arrow) {
  const auto& [kind, start, end, foot, top, label] = arrow;
  const int rise = top < foot ? -6 : 6;
  const int run = end < start ? -6 : 6;
  const std::string line =
      start == end ? std::format("M{} {}V{}", end, top, foot + rise)
                   : std::format("M{} {}V{}q0 {} {} {}H{}q{} 0 {} {}V{}", start, foot, top - rise,
                                 rise, run, rise, end - run, run, run, -rise, foot + rise);
  const std::string tip = std::format("M{} {}l-3 {}h6z", end, foot, rise);
  return Concat(R"(<g class="arc )", kind, R"("><path class="line" d=")", line,
                R"("/><path class="tip" d=")", tip, "\"/>\n", MarkupOf(label), "</g>\n");
}

std::string MarkupOf(const Picture& picture) {
  std::string markup;
  for (const Picture::Text& text : picture.texts) markup += MarkupOf(text);
  for (const Picture::Arrow& arrow : picture.arrows) markup += MarkupOf(arrow);
  for (const auto& [left, right, y] : picture.rules)
    std::format_to(std::back_inserter(markup), "<path class=\"rule\" d=\"M{} {}H{}\"/>\n", left, y,
                   right);
  return markup;
}

}  // namespace

std::string DrawSvg(std::span<const Diagram> diagrams) {
  std::string body;
  int width = 0;
  int height = 0;
  for (const Diagram& diagram : diagrams) {
    const Picture picture = PictureOf(diagram);
    body += Concat("<g transform=\"translate(0 ", height - picture.top, ")\">\n", MarkupOf(picture),
                   "</g>\n");
    width = std::max(width, picture.width);
    height += picture.height;
  }
  return SvgElement("arcwise-tree", width, height, "Dependency arcs", assets::kDrawingCss, body);
}

std::string DrawSvg(const Sentence& sentence) {
  const Diagram diagram = DiagramOf(sentence, nullptr);
  return DrawSvg({&diagram, 1});
}

}  // namespace arcwise
