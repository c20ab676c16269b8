#include "table/cells.h"

#include <algorithm>
#include <string>

#include "base/unicode.h"

namespace arcwise {

std::string_view Trimmed(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of(" \t\r\n"), cell.size()));
  return cell.substr(0, cell.find_last_not_of(" \t\r\n") + 1);
}

bool IsSameName(std::string_view cell, std::string_view name) {
  std::string first;
  std::string second;
  return Lowercase(ToNfc(Trimmed(cell)), first) == Lowercase(ToNfc(Trimmed(name)), second);
}

bool IsProse(std::string_view cell) {
  return Trimmed(cell).contains(' ') || cell.size() > CountCharacters(cell) + 24;
}

}  // namespace arcwise
