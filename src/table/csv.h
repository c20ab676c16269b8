#ifndef ARCWISE_TABLE_CSV_H_
#define ARCWISE_TABLE_CSV_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcwise {

// One row of CSV or TSV, which quoted line breaks may spread over several lines.
struct CsvRecord {
  std::vector<std::string> cells;
  size_t size = 0;  // In bytes, without the line break that ends it.
};

// Reads the record at the start of `text`. Gives nothing if `text` ends before it does, or within
// quotes. A line whose quotes make no sense as quoting is taken as it stands if it then has the
// `usual` number of cells, as in TSV that was written without any.
std::optional<CsvRecord> ReadCsvRecord(std::string_view text, char delimiter, size_t usual,
                                       bool is_all);

// A cell that Arcwise adds. An apostrophe keeps a spreadsheet from running it as a formula.
std::string CsvCell(std::string_view text);
void AppendCsvCell(std::string_view text, std::string& row);

// The text of such a cell, once its quotes are gone.
std::string_view Unguarded(std::string_view cell);

}  // namespace arcwise

#endif  // ARCWISE_TABLE_CSV_H_
