#ifndef ARCWISE_LIBRARY_TEXT_ROWS_H_
#define ARCWISE_LIBRARY_TEXT_ROWS_H_

#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "base/error.h"
#include "base/printable.h"
#include "io/inputs.h"
#include "io/line_reader.h"
#include "table/csv.h"
#include "table/reader.h"

namespace arcwise {

// The two sources of the rows that are classified. The inputs outlive each.

// Reads tables of the same columns as one.
class JoinedTables {
 public:
  JoinedTables(const Inputs& inputs, const std::string& id_column)
      : inputs_(inputs),
        reader_(inputs.Open(0), inputs.columns),
        layout_(reader_.layout()),
        line_break_(reader_.line_break()) {
    text_column_ =
        reader_.Require(layout_->TextColumn(inputs.columns), "text", inputs.columns.text);
    if (!id_column.empty()) reader_.Require(layout_->Find(id_column), "id", id_column);
  }

  const TableLayout& layout() const { return *layout_; }
  const std::string& line_break() const { return line_break_; }
  int text_column() const { return text_column_; }

  std::vector<TableRow> Next() {
    std::vector<TableRow> rows;
    while ((rows = reader_.Next()).empty() && next_file_ < inputs_.paths.size()) {
      reader_ = TableReader(inputs_.Open(next_file_++), inputs_.columns);
      const TableLayout& other = *reader_.layout();
      if (std::tie(other.kind, other.delimiter, other.columns) !=
          std::tie(layout_->kind, layout_->delimiter, layout_->columns))
        Fail(reader_.name(), ": found other columns or another format than in ", inputs_.paths[0],
             "; classify each file alone");
    }
    return rows;
  }

 private:
  const Inputs& inputs_;
  TableReader reader_;
  size_t next_file_ = 1;
  std::shared_ptr<const TableLayout> layout_;
  std::string line_break_;
  int text_column_;
};

// Reads text files as the rows of a table that has one column, their names. In its place, the one
// cell of a row is the text.
class FileRows {
 public:
  explicit FileRows(const Inputs& inputs) : inputs_(inputs) {}

  static TableLayout Layout() { return {.columns = {"doc"}, .head = "doc", .sample = {}}; }

  std::vector<TableRow> Next() {
    constexpr size_t kBytesInBatch = 1 << 17;
    std::vector<TableRow> rows;
    for (size_t bytes = 0; bytes < kBytesInBatch && next_file_ < inputs_.paths.size();) {
      const std::unique_ptr<TextInput> input = inputs_.Open(next_file_++);
      const std::string name = Printable(input->name());
      TableRow& row = rows.emplace_back("\n" + CsvCell(name));
      std::string text;
      while (text.size() <= kLongestLineBytes && input->AppendTo(text)) {
      }
      bytes += row.written.size() + text.size();
      try {
        if (text.size() > kLongestLineBytes)
          Fail(name, ": found a text of over ", kLongestLineBytes >> 20, " MB, which is the limit");
        CheckUtf8(text, name, 1);
        if (!Trimmed(text).empty()) row.cells = {std::move(text)};
      } catch (const Error& error) {
        row.fault = error.what();
      }
    }
    return rows;
  }

 private:
  const Inputs& inputs_;
  size_t next_file_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_TEXT_ROWS_H_
