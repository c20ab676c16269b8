#include "report/chart.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <set>

#include "base/strings.h"
#include "base/unicode.h"
#include "report/assets.h"
#include "report/svg.h"

namespace arcwise {
namespace {

constexpr int kChartWidth = 720;
constexpr int kNameSize = 12;  // As in chart.css.
constexpr int kKeyLine = 20;

struct Box {
  double left;
  double top;
  double right;
  double bottom;

  bool Meets(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  bool Holds(const Box& other) const {
    return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
  }
};

// Names differ at their ends more than in the middle.
std::string Shorten(const std::string& name) {
  return CountCharacters(name) <= 40 ? name : Concat(Prefix(name, 19), "…", Suffix(name, 20));
}

std::string Segment(std::string_view kind, double x, double y, double to_x, double to_y) {
  return std::format("<path class=\"{}\" d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\"/>\n", kind, x, y, to_x,
                     to_y);
}

// How a series looks. It follows from the names alone, so it is the same in each chart of a page.
struct Look {
  int family = 0;
  int member = 0;

  Look(const Chart& chart, std::string_view name) {
    const auto family_of = [](std::string_view text) { return TakeUntil(text, ':'); };
    std::vector<std::string_view> others(chart.absent.begin(), chart.absent.end());
    for (const Chart::Series& series : chart.series) others.emplace_back(series.name);
    std::set<std::string_view> families_before;
    for (const std::string_view other : others) {
      if (family_of(other) < family_of(name)) families_before.insert(family_of(other));
      if (family_of(other) == family_of(name) && other < name) ++member;
    }
    family = static_cast<int>(families_before.size());
  }

  std::string Group(std::string_view markup) const {
    return Concat("<g class=\"family", family % 4, " member", member % 4, "\">\n", markup,
                  "</g>\n");
  }

  std::string Marker(double x, double y) const {
    constexpr std::array<const char*, 4> kShapes = {"m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
                                                    "m-4-4h8v8h-8z", "m0-5.5l5.2 9.5h-10.4z",
                                                    "m0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z"};
    return std::format("<path class=\"marker\" d=\"M{:.1f} {:.1f}{}\"/>\n", x, y,
                       kShapes[(family + family / 4) % 4]);
  }
};

// The axes of a chart, and where its points fall.
class Frame {
 public:
  Frame(const Chart& chart, int key_width, int height)
      : chart_(chart),
        height_(height),
        area_{58, 12, kChartWidth - 16.0 - key_width, height - 48.0},
        x_(chart.x_kind, Values(true), area_.left, area_.right),
        y_(Scale::Kind::kLinear, Values(false), area_.bottom, area_.top) {}

  const Box& area() const { return area_; }
  std::pair<double, double> At(const Chart::Point& point) const {
    return {x_(point.x), y_(point.y)};
  }

  // Around the marker and its range.
  Box BoxOf(const Chart::Point& point) const {
    const auto [x, y] = At(point);
    const auto [low, high] = point.range.value_or(Interval{point.y, point.y});
    return {x - 6, std::min(y - 6, y_(high)), x + 6, std::max(y + 6, y_(low))};
  }

  std::string Mark(const Chart::Point& point, const Look& look) const {
    const auto [x, y] = At(point);
    const std::string range =
        point.range ? Segment("range", x, y_(point.range->low), x, y_(point.range->high)) : "";
    return range + look.Marker(x, y);
  }

  std::string Around(std::string_view content) const {
    std::string axes;
    for (const auto& [x, label] : x_.Ticks()) {
      axes += Segment("grid", x, area_.top, x, area_.bottom);
      axes += SvgText("x-tick", x, area_.bottom + 17, label);
    }
    for (const auto& [y, label] : y_.Ticks()) {
      axes += Segment("grid", area_.left, y, area_.right, y);
      axes += SvgText("y-tick", area_.left - 7, y + 4, label);
    }
    axes += Segment("axis", area_.left, area_.bottom, area_.right, area_.bottom);
    axes += Segment("axis", area_.left, area_.top, area_.left, area_.bottom);
    axes += SvgText("title", (area_.left + area_.right) / 2, height_ - 9, chart_.x_title);
    axes += Concat("<g transform=\"rotate(-90)\">",
                   SvgText("title", -(area_.top + area_.bottom) / 2, 17, chart_.y_title), "</g>\n");
    return SvgElement("arcwise-chart", kChartWidth, height_,
                      Concat(chart_.y_title, " against ", chart_.x_title), assets::kChartCss,
                      Concat(axes, content));
  }

 private:
  std::vector<double> Values(bool of_x) const {
    std::vector<double> values;
    for (const Chart::Series& series : chart_.series) {
      for (const auto& [x, y, range] : series.points) {
        values.push_back(of_x ? x : y);
        if (!of_x && range) values.insert(values.end(), {range->low, range->high});
      }
    }
    return values;
  }

  const Chart& chart_;
  int height_;
  Box area_;
  Scale x_;
  Scale y_;
};

// The nearest place for a name that covers nothing: beside its point, or else further up or down.
Box PlaceName(double x, double y, int width, const Box& area, const std::vector<Box>& taken) {
  const auto at = [&](double left, int rise) {
    return Box{left, y - rise - 8, left + width, y - rise + 8};
  };
  for (int distance = 0; distance < area.bottom; distance += 4) {
    for (const int rise : {distance, -distance}) {
      for (const Box& box : {at(x + 9, rise), at(x - 9 - width, rise)}) {
        const auto is_covered = [&](const Box& other) { return box.Meets(other); };
        if (area.Holds(box) && std::ranges::none_of(taken, is_covered)) return box;
      }
    }
  }
  return at(x + 9, 0);
}

}  // namespace

std::string DrawScatter(const Chart& chart) {
  const Frame frame(chart, 0, std::max(400, kKeyLine * static_cast<int>(chart.series.size())));
  std::vector<Box> taken;
  taken.reserve(2 * chart.series.size());
  for (const Chart::Series& series : chart.series) taken.push_back(frame.BoxOf(series.points[0]));
  std::string content;
  for (const auto& [full_name, points] : chart.series) {
    const std::string name = Shorten(full_name);
    const auto [x, y] = frame.At(points[0]);
    const Box box = PlaceName(x, y, TextWidth(name, kNameSize), frame.area(), taken);
    taken.push_back(box);
    const bool is_right = box.left > x;
    const double edge = is_right ? box.left : box.right;
    const double middle = (box.top + box.bottom) / 2;
    const Look look(chart, full_name);
    content +=
        look.Group(Concat(std::abs(middle - y) > 8 ? Segment("leader", x, y, edge, middle) : "",
                          frame.Mark(points[0], look),
                          SvgText(is_right ? "name" : "name before", edge, middle + 4, name)));
  }
  return frame.Around(content);
}

std::string DrawCurves(const Chart& chart) {
  std::vector<Chart::Series> all = chart.series;
  std::ranges::stable_sort(all, std::greater(), [](auto& each) { return each.points.back().y; });
  int name_width = 0;
  for (const Chart::Series& series : all)
    name_width = std::max(name_width, TextWidth(Shorten(series.name), kNameSize));
  const Frame frame(chart, 52 + name_width,
                    std::max(400, kKeyLine * (static_cast<int>(all.size()) + 1)));
  const double key_x = frame.area().right + 14;
  double key_y = frame.area().top + 8;
  std::string content;
  for (const auto& [name, points] : all) {
    const Look look(chart, name);
    std::string line;
    std::string marks;
    for (const Chart::Point& point : points) {
      const auto [x, y] = frame.At(point);
      std::format_to(std::back_inserter(line), "{}{:.1f} {:.1f}", line.empty() ? "M" : "L", x, y);
      // A curve of epochs has too many points to mark.
      if (chart.x_kind != Scale::Kind::kWhole || &point == &points.back())
        marks += frame.Mark(point, look);
    }
    content += look.Group(Concat("<path class=\"curve\" d=\"", line, "\"/>\n", marks,
                                 Segment("curve", key_x, key_y, key_x + 28, key_y),
                                 look.Marker(key_x + 28, key_y),
                                 SvgText("name", key_x + 39, key_y + 4, Shorten(name))));
    key_y += kKeyLine;
  }
  return frame.Around(content);
}

}  // namespace arcwise
