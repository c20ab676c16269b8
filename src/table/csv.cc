#include "table/csv.h"

#include <csv.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/strings.h"

namespace arcwise {
namespace {

// One run of libcsv, which stops at the end of the first record.
class QuotedRecord {
 public:
  QuotedRecord(std::string_view text, char delimiter, bool is_strict) {
    csv_init(&parser_, is_strict ? CSV_STRICT : 0);
    csv_set_delim(&parser_, delimiter);
    csv_set_blk_size(&parser_, 1 << 16);
    csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    const auto add_cell = [](void* bytes, size_t size, void* self) {
      static_cast<QuotedRecord*>(self)->record.cells.emplace_back(
          std::string_view(static_cast<const char*>(bytes), size));
    };
    const auto end_record = [](int, void* self) {
      static_cast<QuotedRecord*>(self)->is_whole = true;
    };
    for (size_t start = 0; !is_whole && !is_invalid && start < text.size();
         start = record.size + 1) {
      record.size = std::min(text.find_first_of("\r\n", start), text.size());
      const std::string_view line = text.substr(start, record.size + 1 - start);
      is_invalid =
          csv_parse(&parser_, line.data(), line.size(), add_cell, end_record, this) != line.size();
    }
  }
  QuotedRecord(const QuotedRecord&) = delete;
  ~QuotedRecord() { csv_free(&parser_); }

  CsvRecord record;
  bool is_whole = false;
  bool is_invalid = false;

 private:
  csv_parser parser_{};
};

bool IsFormula(std::string_view text) {
  if (text.empty() || text[0] > '@') return false;
  const size_t first = text.find_first_not_of(" \t\r\n'");
  const bool is_number = text.size() > 1 && text.find_first_not_of("0123456789.", 1) == text.npos;
  return first != text.npos && std::string_view("=+-@").contains(text[first]) &&
         !(is_number && (text[0] == '-' || text[0] == '+'));
}

}  // namespace

std::optional<CsvRecord> ReadCsvRecord(std::string_view text, char delimiter, size_t usual,
                                       bool is_all) {
  const auto end =
      std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
  if (end == text.end()) return std::nullopt;
  const std::string_view line(text.begin(), end);
  CsvRecord plain = {
      line | std::views::split(delimiter) | std::ranges::to<std::vector<std::string>>(),
      line.size()};
  if (!line.contains('"')) return plain;

  QuotedRecord strict(text, delimiter, true);

  // In TSV, two stray quotes would otherwise swallow the rows between them. The record then ends in
  // a line that is a whole row by itself.
  const std::string_view record = text.substr(0, strict.record.size);
  const size_t last_break = record.find_last_of("\r\n");
  const bool is_swallowing =
      delimiter == '\t' && last_break != record.npos && usual > 1 &&
      std::cmp_equal(std::ranges::count(record.substr(last_break), '\t') + 1, usual) &&
      std::ranges::any_of(strict.record.cells,
                          [](const std::string& cell) { return cell.contains('\t'); });
  const bool fits = strict.record.cells.size() >= usual || delimiter != '\t';
  if (strict.is_whole && ((fits && !is_swallowing) || plain.cells.size() != usual))
    return std::move(strict.record);
  if (!strict.is_whole && !strict.is_invalid && (!is_all || delimiter != '\t')) return std::nullopt;
  if (plain.cells.size() == usual && (delimiter == '\t' || strict.record.size == line.size()))
    return plain;
  QuotedRecord lenient(
      text.substr(0, strict.is_invalid && strict.record.size > line.size() ? 0 : text.size()),
      delimiter, false);
  return lenient.is_whole ? std::optional(std::move(lenient.record)) : std::nullopt;
}

std::string CsvCell(std::string_view text) {
  std::string cell;
  AppendCsvCell(text, cell);
  return cell;
}

void AppendCsvCell(std::string_view text, std::string& row) {
  const std::string guarded = IsFormula(text) ? Concat("'", text) : "";
  if (!guarded.empty()) text = guarded;
  const auto needs_quotes = [](char c) {
    return c == '"' || c == ',' || c == ';' || c == '\t' || c == '\r' || c == '\n';
  };
  if (std::ranges::none_of(text, needs_quotes)) {
    row += text;
    return;
  }
  const size_t start = row.size();
  row.resize(start + 2 * text.size() + 2);
  row.resize(start + csv_write(&row[start], row.size() - start, text.data(), text.size()));
}

std::string_view Unguarded(std::string_view cell) {
  return cell.starts_with('\'') && IsFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace arcwise
