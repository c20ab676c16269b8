#ifndef ARCWISE_TABLE_READER_H_
#define ARCWISE_TABLE_READER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/text_input.h"
#include "table/layout.h"

namespace arcwise {

struct TableRow {
  std::string written;             // As in the file, with the line break before it and none after.
  std::vector<std::string> cells;  // None if it is blank. It may lack the last ones.
  int64_t line = 0;
  std::string fault = {};  // A whole message, if it cannot be read.

  std::string_view operator[](int column) const {
    return column >= 0 && column < std::ssize(cells) ? std::string_view(cells[column]) : "";
  }
};

// Reads one file of CSV, TSV, JSON Lines or fastText's lines, in one forward pass. Its head and its
// rows together are all its text, apart from the last line break.
class TableReader {
 public:
  TableReader(std::unique_ptr<TextInput> input, const ColumnNames& names);

  const std::shared_ptr<const TableLayout>& layout() const { return layout_; }
  const std::string& name() const { return input_->name(); }

  // The line break that it uses.
  const std::string& line_break() const { return line_break_; }

  // The rows that are ready, waiting only if there are none. None after the last.
  std::vector<TableRow> Next();

  // Returns `column`. If that is none it fails, and lists the columns. `what` is "text" or "label",
  // and `name` is what the user asked for, if anything.
  int Require(int column, std::string_view what, const std::string& name) const;

 private:
  bool ReadMore();
  std::optional<TableRow> TakeRow(std::string_view& rest);

  std::unique_ptr<TextInput> input_;
  std::shared_ptr<const TableLayout> layout_;
  std::string pending_;  // It starts with the line break before the next row.
  std::string line_break_ = "\n";
  int64_t line_ = 1;
  bool is_over_ = false;
};

}  // namespace arcwise

#endif  // ARCWISE_TABLE_READER_H_
