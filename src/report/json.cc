#include "report/json.h"
#include "absl/strings/str_replace.h"

namespace arcwise {

Json JsonOf(const Table::Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* count = std::get_if<int64_t>(&cell)) return *count;
  const auto& number = std::get<std::optional<double>>(cell);
  if (!number) return nullptr;
  return *number;
}

Json JsonOf(const Table& table) {
  Json json = Json::object();
  for (const auto& [name, value] : table.notes) json[name] = value;
  if (table.columns.empty()) return json;
  Json& rows = json["rows"] = Json::array();
  for (const std::vector<Table::Cell>& row : table.rows) {
    Json& object = rows.emplace_back();
    for (size_t i = 0; i < row.size(); ++i) object[table.columns[i].key] = JsonOf(row[i]);
  }
  return json;
}

Json JsonOf(const Report& report) {
  Json json = JsonOf(report.leaderboard);
  for (const Report::Section& section : report.sections) {
    Json& table = json["tables"][section.key] = {{"title", section.title}};
    table.update(JsonOf(section.table));
  }
  return json;
}

std::string Dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string DumpForPage(const Json& json) {
  return absl::StrReplaceAll(Dump(json, -1), {{"<", "\\u003c"}});
}

}  // namespace arcwise
