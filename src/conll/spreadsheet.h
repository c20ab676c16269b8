#ifndef ARCWISE_CONLL_SPREADSHEET_H_
#define ARCWISE_CONLL_SPREADSHEET_H_

#include <string>
#include <string_view>

namespace arcwise {

// Whether a file was saved by a spreadsheet, which pads comments and blank lines with tabs. Its
// first sentence decides.
bool IsFromSpreadsheet(std::string_view text);

// Undoes what a spreadsheet does to a cell with a comma or a quotation mark: it puts the cell in
// quotation marks, and doubles those within. `text` ends with a line feed.
std::string UnquoteCells(std::string_view text);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_SPREADSHEET_H_
