#ifndef ARCWISE_REPORT_TABLE_H_
#define ARCWISE_REPORT_TABLE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace arcwise {

// Results, for people or for programs.
struct Table {
  struct Column {
    std::string key;  // In JSON.
    std::string heading;
    int decimals = 0;  // In text. JSON keeps every digit.
  };

  // An absent number shows as a dash, or null.
  using Cell = std::variant<std::string, std::optional<double>, int64_t>;

  std::vector<std::pair<std::string, std::string>> notes;  // Named facts about the whole.
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;

  // The notes, a line each, then the rows in aligned columns.
  std::string ToText() const;

  // An object with a member for each note, and "rows" if there are columns.
  std::string ToJson() const;
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_TABLE_H_
