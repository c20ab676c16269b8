#include "report/arcs/picture.h"

#include <algorithm>
#include <array>

#include "report/svg.h"

namespace arcwise {
namespace {

constexpr int kPictureMargin = 10;
constexpr int kLevelHeight = 19;
constexpr int kRowHeight = 16;

// The font sizes are those of drawing.css.
constexpr Ruler kPixels = {.word = [](std::string_view text) { return TextWidth(text, 15); },
                           .note = [](std::string_view text) { return TextWidth(text, 11); },
                           .gap = 12,
                           .port = 5,
                           .label_margin = 7};

// `foot` is where the arcs of its side meet the words.
Picture::Arrow ArrowOf(const Diagram::Arc& arc, const std::vector<int>& centres, int foot) {
  constexpr std::array<std::string_view, 4> kKinds = {"right", "wrong-label", "wrong-head",
                                                      "missed"};
  const int port = arc.direction() * kPixels.port;
  const int end = centres[arc.dependent];
  const int top = foot + (arc.is_below() ? 1 : -1) * arc.level * kLevelHeight;
  const Picture::Text label = {"label", (end + centres[arc.label_bound] + port) / 2,
                               top + (arc.is_below() ? 12 : -4), arc.label};
  const int start = arc.is_root() ? end : centres[arc.head] + port;
  return {kKinds[static_cast<int>(arc.verdict)], start, end, foot, top, label};
}

Picture Place(const Diagram& diagram, Spacing spacing) {
  std::vector<int>& centres = spacing.centres;
  for (int& centre : centres) centre += kPictureMargin;

  Picture picture;
  picture.width = std::max(spacing.width, kPixels.note(diagram.caption)) + 2 * kPictureMargin;
  picture.top = -kRowHeight - diagram.levels_above * kLevelHeight;
  if (!diagram.caption.empty()) {
    picture.top -= kLevelHeight;
    picture.texts.push_back({"caption", kPictureMargin, picture.top, diagram.caption});
  }
  picture.top -= 2 * kPictureMargin;

  for (size_t i = 0; i < centres.size(); ++i) {
    picture.texts.push_back({"word", centres[i], 0, diagram.columns[i].form});
    picture.texts.push_back({"tag", centres[i], kRowHeight, diagram.columns[i].tag});
  }
  int y = (diagram.has_tags ? kRowHeight : 0) + (diagram.tokens.empty() ? 0 : kLevelHeight);
  for (const auto& [form, left, right] : diagram.tokens) {
    picture.rules.push_back({centres[left] - 8, centres[right] + 8, y - 13});
    picture.texts.push_back({"token", (centres[left] + centres[right]) / 2, y, form});
  }
  const int below = y + 6;
  for (const Diagram::Arc& arc : diagram.arcs)
    picture.arrows.push_back(ArrowOf(arc, centres, arc.is_below() ? below : -kRowHeight));
  if (diagram.levels_below > 0) y = below + diagram.levels_below * kLevelHeight + 12;
  picture.height = y + kPictureMargin - picture.top;
  return picture;
}

}  // namespace

Picture PictureOf(const Diagram& diagram) { return Place(diagram, SpacingOf(diagram, kPixels)); }

std::vector<Picture> AlignedPictures(std::span<const Diagram> diagrams) {
  Diagram all = diagrams.front();
  for (const Diagram& diagram : diagrams.subspan(1))
    all.arcs.insert(all.arcs.end(), diagram.arcs.begin(), diagram.arcs.end());
  const Spacing spacing = SpacingOf(all, kPixels);
  std::vector<Picture> pictures;
  for (const Diagram& diagram : diagrams) {
    all.arcs = diagram.arcs;
    all.levels_above = diagram.levels_above;
    all.levels_below = diagram.levels_below;
    pictures.push_back(Place(all, spacing));
  }
  return pictures;
}

}  // namespace arcwise
