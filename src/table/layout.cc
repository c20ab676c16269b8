#include "table/layout.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/strings.h"
#include "nlohmann/json.hpp"
#include "table/delimited_layout.h"
#include "table/json_cells.h"

namespace arcwise {
namespace {

constexpr std::string_view kFastTextMark = "__label__";

using Cells = std::vector<std::string>;

bool HoldsProse(const TableLayout& layout, size_t column) {
  const auto is_prose = [&](const Cells& cells) {
    return column < cells.size() && IsProse(cells[column]);
  };
  return 2 * std::ranges::count_if(layout.sample, is_prose) > std::ssize(layout.sample);
}

TableLayout OfLines(TableLayout::Kind kind, std::string_view start) {
  TableLayout layout;
  layout.kind = kind;
  if (kind == TableLayout::Kind::kFastText) layout.columns = {"label", "text"};
  const auto lines = Split(start, "\r\n") | std::views::take(TableLayout::kSampledRows) |
                     std::ranges::to<std::vector>();
  std::set<std::string> keys;
  for (const std::string_view line : lines) {
    const auto object = nlohmann::json::parse(line, nullptr, false);
    for (auto entry = object.begin(); object.is_object() && entry != object.end(); ++entry)
      keys.insert(entry.key());
  }
  layout.columns.append_range(keys);
  for (const std::string_view line : lines) {
    if (std::optional<Cells> cells = layout.CellsOf(line))
      layout.sample.push_back(std::move(*cells));
  }
  return layout;
}

}  // namespace

TableLayout TableLayout::Of(std::string_view start, const ColumnNames& names) {
  const std::string_view text = Trimmed(WithoutByteOrderMark(start));
  const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
  if (first == "[" || first.starts_with("[{")) return OfLines(Kind::kJsonLines, "");
  if (first.starts_with('{')) return OfLines(Kind::kJsonLines, text);
  if (first.starts_with(kFastTextMark) || first.contains(Concat(" ", kFastTextMark)) ||
      first.contains(Concat("\t", kFastTextMark)))
    return OfLines(Kind::kFastText, text);
  return DelimitedLayoutOf(start, names);
}

std::optional<std::vector<std::string>> TableLayout::CellsOf(std::string_view line) const {
  if (kind == Kind::kFastText) {
    Cells cells(columns.size());
    for (const std::string_view word : Split(line, " \t")) {
      const bool is_label = word.starts_with(kFastTextMark);
      if (is_label && !cells[0].empty()) return std::nullopt;
      is_label ? cells[0] = word.substr(kFastTextMark.size())
               : cells[1] += Concat(cells[1].empty() ? "" : " ", word);
    }
    return cells;
  }
  return CellsOfJson(line, columns);
}

int TableLayout::Find(std::string_view name) const {
  const auto is_it = [&](const std::string& column) { return IsSameName(column, name); };
  if (std::ranges::count_if(columns, is_it) == 1)
    return static_cast<int>(std::ranges::find_if(columns, is_it) - columns.begin());
  if (std::ranges::count(columns, name) == 1)
    return static_cast<int>(std::ranges::find(columns, name) - columns.begin());
  const int number = ToNumber<int>(name).value_or(0);
  return kind == Kind::kDelimited && number >= 1 && number <= std::ssize(columns) ? number - 1
                                                                                  : kNoColumn;
}

int TableLayout::TextColumn(const ColumnNames& names) const {
  if (!names.text.empty() || Find("text") != kNoColumn)
    return Find(names.text.empty() ? "text" : names.text);
  const int label = Find(names.label.empty() ? "label" : names.label);
  const auto others =
      std::views::iota(0, static_cast<int>(columns.size())) | std::views::filter([&](int column) {
        return column != label && column != PredictedColumn() &&
               (HoldsProse(*this, column) || (label != kNoColumn && columns.size() == 2));
      }) |
      std::ranges::to<std::vector>();
  const bool is_plain_text = head.empty() && kind == Kind::kDelimited &&
                             std::ranges::any_of(sample, [&](const Cells& cells) {
                               return std::ranges::count_if(cells, IsProse) > 1;
                             });
  return others.size() == 1 && !is_plain_text && (columns.size() > 1 || !head.empty()) ? others[0]
                                                                                       : kNoColumn;
}

// Beside a text, a lone column is taken for labels only if its values recur, as those of ids do
// not.
int TableLayout::LabelColumn(const ColumnNames& names) const {
  if (!names.label.empty() || Find("label") != kNoColumn)
    return Find(names.label.empty() ? "label" : names.label);
  const int text = TextColumn(names);
  const auto others =
      std::views::iota(0, static_cast<int>(columns.size())) |
      std::views::filter([&](int column) { return column != text && !columns[column].empty(); }) |
      std::ranges::to<std::vector>();
  if (text == kNoColumn || others.size() != 1) return kNoColumn;
  std::set<std::string_view> values;
  for (const Cells& cells : sample)
    values.insert(others[0] < std::ssize(cells) ? std::string_view(cells[others[0]]) : "");
  return values.size() < sample.size() ? others[0] : kNoColumn;
}

int TableLayout::PredictedColumn() const {
  int found = kNoColumn;
  for (const auto& [i, name] : std::views::enumerate(columns)) {
    std::string_view rest = name;
    while (rest.starts_with(kNewColumnMark)) rest.remove_prefix(kNewColumnMark.size());
    if (rest == "predicted" && (found == kNoColumn || name.size() > columns[found].size()))
      found = static_cast<int>(i);
  }
  return found;
}

bool TableLayout::IsConvincing() const {
  if (kind != Kind::kDelimited) return !sample.empty();
  if (NamesTextAndLabel()) return true;
  const auto indexes = std::views::iota(size_t{0}, columns.size());
  return is_regular && (columns.size() > 1 || Find("text") != kNoColumn) &&
         std::ranges::any_of(indexes, [&](size_t column) { return HoldsProse(*this, column); });
}

}  // namespace arcwise
