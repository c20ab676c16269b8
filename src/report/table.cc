#include "report/table.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "report/escape.h"

namespace arcwise {
namespace {

std::string GroupThousands(std::string digits) {
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3) digits.insert(end, ",");
  return digits;
}

std::string TextOf(const Table::Cell& cell, int decimals) {
  if (const auto* text = std::get_if<std::string>(&cell)) return Printable(*text);
  if (const auto* count = std::get_if<int64_t>(&cell)) return GroupThousands(Concat(*count));
  const auto& number = std::get<std::optional<double>>(cell);
  if (!number) return "-";
  const std::string digits = absl::StrFormat("%.*f", decimals, *number);
  return decimals == 0 ? GroupThousands(digits) : digits;
}

nlohmann::ordered_json JsonOf(const Table::Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* count = std::get_if<int64_t>(&cell)) return *count;
  const auto& number = std::get<std::optional<double>>(cell);
  if (!number) return nullptr;
  return *number;
}

}  // namespace

std::string Table::ToText() const {
  std::string text;
  for (const auto& [name, value] : notes) text += Printable(Concat(name, ": ", value)) + "\n";
  if (rows.empty()) return text;
  if (!notes.empty()) text += "\n";

  std::vector<std::string> lines(rows.size() + 1);
  for (size_t i = 0; i < columns.size(); ++i) {
    std::vector<std::string> cells = {columns[i].heading};
    for (const std::vector<Cell>& row : rows) cells.push_back(TextOf(row[i], columns[i].decimals));
    int width = 0;
    for (const std::string& cell : cells) width = std::max(width, DisplayWidth(cell));
    const bool is_text = std::holds_alternative<std::string>(rows[0][i]);
    for (size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - DisplayWidth(cells[line]), ' ');
      lines[line] += (is_text ? cells[line] + padding : padding + cells[line]) + "  ";
    }
  }
  for (std::string& line : lines) absl::StripTrailingAsciiWhitespace(&line);
  return text + Join(lines, "\n") + "\n";
}

std::string Table::ToJson() const {
  nlohmann::ordered_json json = nlohmann::ordered_json::object();
  for (const auto& [name, value] : notes) json[name] = value;
  for (const std::vector<Cell>& row : rows) {
    nlohmann::ordered_json& object = json["rows"].emplace_back();
    for (size_t i = 0; i < columns.size(); ++i) object[columns[i].key] = JsonOf(row[i]);
  }
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

}  // namespace arcwise
