#ifndef ARCWISE_REPORT_ESCAPE_H_
#define ARCWISE_REPORT_ESCAPE_H_

#include <string>
#include <string_view>

#include "base/printable.h"

// Words, labels and file names come from users, and must stay text wherever they are shown.

namespace arcwise {

// Each of these starts with Printable().

// For the content of an element or a quoted attribute, in HTML too.
std::string EscapeXml(std::string_view text);

// For running text or a cell, with any font encoding.
std::string EscapeLatex(std::string_view text);

std::string EscapeMarkdown(std::string_view text);

// A whole field. An apostrophe keeps a spreadsheet from running it as a formula.
std::string EscapeCsv(std::string_view text);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ESCAPE_H_
