#include "conll/spreadsheet.h"

#include "absl/strings/str_replace.h"
#include "base/strings.h"

namespace arcwise {
namespace {

bool IsQuoted(std::string_view cell) {
  if (cell.size() < 3 || !cell.starts_with('"') || !cell.ends_with('"')) return false;
  const std::string inside =
      absl::StrReplaceAll(ToAbsl(cell.substr(1, cell.size() - 2)), {{"\"\"", ""}});
  return inside.find('"') == std::string::npos;
}

}  // namespace

bool IsFromSpreadsheet(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = TakeUntil(text, '\n');
    if (line.find_first_not_of('\t') == std::string_view::npos) return !line.empty();
    if (line.ends_with("\t\t") && line.find('\t') > line.find_last_not_of('\t')) return true;
  }
  return false;
}

std::string UnquoteCells(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view cell = text.substr(0, text.find_first_of("\t\n"));
    if (IsQuoted(cell)) {
      plain += absl::StrReplaceAll(ToAbsl(cell.substr(1, cell.size() - 2)), {{"\"\"", "\""}});
    } else {
      plain += cell;
    }
    plain += text[cell.size()];
    text.remove_prefix(cell.size() + 1);
  }
  return plain;
}

}  // namespace arcwise
