#include "table/layout.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <tuple>

#include "base/strings.h"
#include "base/unicode.h"
#include "nlohmann/json.hpp"
#include "table/csv.h"
#include "table/json_cells.h"

namespace arcwise {
namespace {

constexpr std::string_view kFastTextMark = "__label__";
constexpr size_t kSampledRows = 100;

using Cells = std::vector<std::string>;

bool IsSameName(std::string_view cell, std::string_view name) {
  std::string first;
  std::string second;
  return Lowercase(ToNfc(Trimmed(cell)), first) == Lowercase(ToNfc(Trimmed(name)), second);
}

size_t CountFilled(const Cells& cells) {
  return std::ranges::count_if(cells,
                               [](const std::string& cell) { return !Trimmed(cell).empty(); });
}

// Several words, or what would be that in a script with no spaces.
bool IsProse(std::string_view cell) {
  return Trimmed(cell).contains(' ') || cell.size() > CountCharacters(cell) + 24;
}

bool HoldsProse(const TableLayout& layout, size_t column) {
  const auto is_prose = [&](const Cells& cells) {
    return column < cells.size() && IsProse(cells[column]);
  };
  return 2 * std::ranges::count_if(layout.sample, is_prose) > std::ssize(layout.sample);
}

// The table that `start` is with one delimiter, and how well that suits it.
struct Candidate {
  Candidate(std::string_view start, char delimiter, const ColumnNames& names) {
    std::vector<Cells> rows;
    std::vector<size_t> ends;
    std::map<size_t, size_t> sizes;
    size_t usual = 0;
    for (size_t at = start.size() - WithoutByteOrderMark(start).size();
         at < start.size() && rows.size() < kSampledRows;) {
      std::optional<CsvRecord> record = ReadCsvRecord(start.substr(at), delimiter, usual, true);
      if (!record) break;
      at += record->size;
      if (CountFilled(record->cells) > 0) {
        if (++sizes[record->cells.size()] > sizes[usual]) usual = record->cells.size();
        rows.push_back(std::move(record->cells));
        ends.push_back(at);
      }
      at += LineBreakSize(start.substr(at));
    }
    layout.delimiter = delimiter;
    if (rows.empty()) return;

    // A title has one cell, or else comes before a row that has both names.
    const auto count_names = [&](const Cells& cells) {
      return std::ranges::count_if(cells, [&](const std::string& cell) {
        return !ToNumber<int>(cell) &&
               (IsSameName(cell, names.text.empty() ? "text" : names.text) ||
                IsSameName(cell, names.label.empty() ? "label" : names.label));
      });
    };
    auto header =
        std::ranges::find_if(rows, [&](const Cells& cells) { return count_names(cells) > 1; });
    if (header == rows.end())
      header = std::ranges::find_if(rows, [&](const Cells& cells) {
        return count_names(cells) > 0 || (cells.size() >= usual && CountFilled(cells) > 1);
      });
    if (header == rows.end()) header = rows.begin();
    // A title may hold the delimiter. Unlike the names below it, it has several words.
    if (count_names(*header) == 0 && header + 1 != rows.end() &&
        std::ranges::any_of(*header, IsProse) && std::ranges::none_of(header[1], IsProse) &&
        !Recurs(rows, header) && !Recurs(rows, header + 1) && CountFilled(header[1]) > 1)
      ++header;
    named = count_names(*header);
    // Nor does a header end as a sentence does.
    const auto is_sentence = [](const std::string& cell) {
      return IsProse(cell) && (Trimmed(cell).ends_with('.') || Trimmed(cell).ends_with('!'));
    };
    const bool is_data =
        (named == 0 && std::ranges::any_of(*header, is_sentence)) ||
        (named == 0 &&
         std::ranges::any_of(*header, [&](const std::string& cell) { return IsProse(cell); }) &&
         Recurs(rows, header));
    for (const auto& [i, cell] : std::views::enumerate(*header))
      layout.columns.push_back(is_data ? Concat(i + 1) : std::string(Trimmed(cell)));
    layout.head = start.substr(0, !is_data ? ends[header - rows.begin()] : 0);
    layout.sample.assign(header + (is_data ? 0 : 1), rows.end());
    const auto fitting = std::ranges::count(layout.sample, header->size(), &Cells::size);
    layout.is_regular = 10 * fitting >= 9 * std::ssize(layout.sample);
  }

  // Whether a cell of this row stands again below it, as a label does and a column's name does not.
  static bool Recurs(const std::vector<Cells>& rows, std::vector<Cells>::const_iterator row) {
    return std::any_of(row + 1, rows.end(), [&](const Cells& other) {
      return std::ranges::any_of(std::views::zip(*row, other), [](const auto& pair) {
        return !std::get<0>(pair).empty() && std::get<0>(pair) == std::get<1>(pair);
      });
    });
  }

  auto merit() const {
    return std::tuple(named, layout.is_regular && layout.columns.size() > 1,
                      layout.columns.size() > 1);
  }

  TableLayout layout;
  ptrdiff_t named = 0;
};

TableLayout OfLines(TableLayout::Kind kind, std::string_view start) {
  TableLayout layout;
  layout.kind = kind;
  if (kind == TableLayout::Kind::kFastText) layout.columns = {"label", "text"};
  const auto lines =
      Split(start, "\r\n") | std::views::take(kSampledRows) | std::ranges::to<std::vector>();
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

std::string_view Trimmed(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of(" \t\r\n"), cell.size()));
  return cell.substr(0, cell.find_last_not_of(" \t\r\n") + 1);
}

TableLayout TableLayout::Of(std::string_view start, const ColumnNames& names) {
  const std::string_view text = Trimmed(WithoutByteOrderMark(start));
  const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
  if (first == "[" || first.starts_with("[{")) return OfLines(Kind::kJsonLines, "");
  if (first.starts_with('{')) return OfLines(Kind::kJsonLines, text);
  if (first.starts_with(kFastTextMark) || first.contains(Concat(" ", kFastTextMark)) ||
      first.contains(Concat("\t", kFastTextMark)))
    return OfLines(Kind::kFastText, text);

  // A lone column keeps the first delimiter. Otherwise the rarer one in prose is the likelier.
  Candidate best(start, ',', names);
  for (const char delimiter : {';', '\t'}) {
    Candidate other(start, delimiter, names);
    if (other.merit() > best.merit() ||
        (other.merit() == best.merit() && other.layout.columns.size() > 1))
      best = std::move(other);
  }
  return best.layout;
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
    while (rest.starts_with("new_")) rest.remove_prefix(4);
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
