#include "table/delimited_layout.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <tuple>

#include "base/strings.h"
#include "base/unicode.h"
#include "table/csv.h"

namespace arcwise {
namespace {

using Cells = std::vector<std::string>;

size_t CountFilled(const Cells& cells) {
  return std::ranges::count_if(cells,
                               [](const std::string& cell) { return !Trimmed(cell).empty(); });
}

// The table that `start` is with one delimiter, and how well that suits it.
struct Candidate {
  Candidate(std::string_view start, char delimiter, const ColumnNames& names) {
    std::vector<Cells> rows;
    std::vector<size_t> ends;
    std::map<size_t, size_t> sizes;
    size_t usual = 0;
    for (size_t at = start.size() - WithoutByteOrderMark(start).size();
         at < start.size() && rows.size() < TableLayout::kSampledRows;) {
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
    const bool is_data = named == 0 && IsData(rows, header);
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

  // Whether this row, where a header would stand, holds a text and its label.
  static bool IsData(const std::vector<Cells>& rows, std::vector<Cells>::const_iterator row) {
    const auto is_sentence = [](const std::string& cell) {
      return IsProse(cell) && (Trimmed(cell).ends_with('.') || Trimmed(cell).ends_with('!'));
    };
    if (std::ranges::any_of(*row, is_sentence)) return true;
    if (std::ranges::any_of(*row, IsProse)) return Recurs(rows, row);

    // A text may be one word. But a data frame numbers its columns, and joined files repeat theirs.
    const auto is_word = [](const std::string& cell) {
      return !cell.empty() && !ToNumber<int>(cell);
    };
    std::vector<Cells> distinct = {*row};
    std::remove_copy(row, rows.end(), std::back_inserter(distinct), *row);
    return std::ranges::any_of(*row, is_word) && Recurs(distinct, distinct.begin());
  }

  auto merit() const {
    return std::tuple(named, layout.is_regular && layout.columns.size() > 1,
                      layout.columns.size() > 1);
  }

  TableLayout layout;
  ptrdiff_t named = 0;
};

}  // namespace

TableLayout DelimitedLayoutOf(std::string_view start, const ColumnNames& names) {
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

}  // namespace arcwise
