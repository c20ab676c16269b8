#include "table/reader.h"

#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "io/line_reader.h"
#include "table/csv.h"

namespace arcwise {
namespace {

int64_t CountLineBreaks(std::string_view text) {
  return std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
}

}  // namespace

TableReader::TableReader(std::unique_ptr<TextInput> input, const ColumnNames& names)
    : input_(std::move(input)) {
  constexpr size_t kSampledBytes = 1 << 16;
  constexpr int kFewestLines = 10;
  while ((pending_.size() < kSampledBytes || CountLineBreaks(pending_) < kFewestLines) &&
         pending_.size() <= kLongestLineBytes && ReadMore()) {
  }
  const std::string_view start =
      std::string_view(pending_).substr(0, pending_.find_last_of("\r\n") + 1);
  if (start.empty())
    Fail(name(), ":1: found a row of over ", kLongestLineBytes >> 20, " MB, which is the limit");
  if (start.contains('\0')) CheckUtf8(start, name(), 1);
  layout_ = std::make_shared<const TableLayout>(TableLayout::Of(start, names));
  CheckUtf8(layout_->head, name(), 1);
  if (layout_->columns.empty() && layout_->kind == TableLayout::Kind::kJsonLines)
    Fail(name(), ": found JSON that is not JSON Lines, expected one whole object on each line");
  if (layout_->columns.empty()) Fail(name(), ": found no rows, expected a table of texts");
  const std::string_view first_break =
      start.substr(start.find_first_of("\r\n", layout_->head.size()));
  line_break_ = first_break.substr(0, LineBreakSize(first_break));
  line_ += CountLineBreaks(layout_->head);
  pending_.erase(0, layout_->head.size());
  if (!layout_->head.empty()) return;
  if (pending_.starts_with(kByteOrderMark)) pending_.erase(0, kByteOrderMark.size());
  pending_.insert(0, line_break_);
  line_ = 0;
}

// At the end of the file, the text is made to end in a line break.
bool TableReader::ReadMore() {
  is_over_ = is_over_ || !input_->AppendVerbatimTo(pending_);
  if (is_over_ && !pending_.ends_with('\n') && !pending_.ends_with('\r')) pending_ += '\n';
  return !is_over_;
}

std::vector<TableRow> TableReader::Next() {
  std::vector<TableRow> rows;
  while (true) {
    std::string_view rest = pending_;
    while (std::optional<TableRow> row = TakeRow(rest)) rows.push_back(std::move(*row));
    pending_.erase(0, pending_.size() - rest.size());
    if (!rows.empty() || (is_over_ && pending_.size() == LineBreakSize(pending_))) return rows;
    if (is_over_)
      Fail(name(), ":", line_ + 1,
           ": found a quoted cell that is not closed; within one, write a quotation mark twice");
    if (pending_.size() > kLongestLineBytes)
      Fail(name(), ":", line_ + 1, ": found a row of over ", kLongestLineBytes >> 20,
           " MB, which is the limit; check its quotation marks");

    // A long row is tried again only when it has doubled, which keeps the time linear.
    for (const size_t wanted = 2 * pending_.size();
         ReadMore() && pending_.size() < wanted && wanted > 1 << 16;) {
    }
  }
}

std::optional<TableRow> TableReader::TakeRow(std::string_view& rest) {
  const bool is_delimited = layout_->kind == TableLayout::Kind::kDelimited;
  const size_t start = LineBreakSize(rest);
  const std::string_view text = rest.substr(start);
  std::optional<CsvRecord> record;
  if (is_delimited) {
    record = ReadCsvRecord(text, layout_->delimiter, layout_->columns.size(), is_over_);
  } else if (const size_t end = text.find_first_of("\r\n"); end != text.npos) {
    record = {{}, end};
  }
  if (!record) return std::nullopt;

  const std::string_view own = text.substr(0, record->size);
  TableRow row = {std::string(rest.substr(0, start + own.size())), std::move(record->cells),
                  line_ + 1};
  rest.remove_prefix(row.written.size());
  line_ += 1 + CountLineBreaks(own);
  const auto is_blank = [](const std::string& cell) { return Trimmed(cell).empty(); };
  try {
    CheckUtf8(own, name(), row.line);
    if (!is_delimited && !Trimmed(own).empty()) {
      std::optional<std::vector<std::string>> cells = layout_->CellsOf(own);
      if (!cells)
        Fail(name(), ":", row.line, ": found ", Quote(own), ", expected ",
             layout_->kind == TableLayout::Kind::kFastText ? "one label for each text"
                                                           : "a JSON object");
      row.cells = std::move(*cells);
    } else if (std::ranges::all_of(row.cells, is_blank)) {
      row.cells.clear();
    } else if (!std::ranges::all_of(row.cells | std::views::drop(layout_->columns.size()),
                                    is_blank)) {
      Fail(name(), ":", row.line, ": found ", row.cells.size(), " cells, expected ",
           layout_->columns.size(), "; put a text that holds the delimiter in quotation marks");
    }
  } catch (const Error& error) {
    row.fault = error.what();
    row.cells.clear();
  }
  return row;
}

int TableReader::Require(int column, std::string_view what, const std::string& name) const {
  constexpr size_t kMostListed = 30;
  if (column != TableLayout::kNoColumn) return column;
  const std::string listed =
      Join(layout_->columns | std::views::take(kMostListed) | std::views::transform(Quote), ", ");
  if (!name.empty())
    Fail(this->name(), ": found no single column ", Quote(name), " among ", listed);
  Fail(this->name(), ": cannot tell which column has the ", what, "s, among ", listed,
       "; name it with --", what, "-column",
       layout_->head.empty() && what == "text" ? ", or read each line as a text with --lines" : "");
}

}  // namespace arcwise
