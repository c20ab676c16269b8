#include "report/table.h"

#include <algorithm>
#include <format>

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "report/escape.h"
#include "report/json.h"

namespace arcwise {
namespace {

std::string GroupThousands(std::string digits) {
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3) digits.insert(end, ",");
  return digits;
}

std::string TextOf(const Table::Cell& cell, int decimals) {
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* count = std::get_if<int64_t>(&cell)) return GroupThousands(Concat(*count));
  const auto& number = std::get<std::optional<double>>(cell);
  if (!number) return "-";
  const std::string digits = std::format("{:.{}f}", *number, decimals);
  return decimals == 0 ? GroupThousands(digits) : digits;
}

// What people see of a table: the headings and then the rows, escaped.
struct ShownCells {
  std::vector<std::vector<std::string>> lines;
  std::vector<bool> is_text;  // For each column. Text is aligned left, and numbers right.

  ShownCells(const Table& table, std::string (*escape)(std::string_view))
      : lines(table.rows.size() + 1) {
    for (size_t i = 0; i < table.columns.size(); ++i) {
      const Table::Column& column = table.columns[i];
      if (column.showing == Table::Showing::kHidden) continue;
      const bool is_new = column.showing == Table::Showing::kPlain;
      if (is_new) {
        lines[0].push_back(escape(column.heading));
        is_text.push_back(!table.rows.empty() &&
                          std::holds_alternative<std::string>(table.rows[0][i]));
      }
      for (size_t row = 0; row < table.rows.size(); ++row) {
        const std::string text = escape(TextOf(table.rows[row][i], column.decimals));
        if (is_new) lines[row + 1].push_back(text);
        if (!is_new && text != "-") lines[row + 1].back() += "–" + text;
      }
    }
  }

  // Pads the cells of each column to one width.
  void Align() {
    for (size_t i = 0; i < is_text.size(); ++i) {
      int width = 0;
      for (const auto& line : lines) width = std::max(width, DisplayWidth(line[i]));
      for (auto& line : lines)
        line[i].insert(is_text[i] ? line[i].size() : 0, width - DisplayWidth(line[i]), ' ');
    }
  }
};

std::string NoteLines(const Table& table, std::string_view start,
                      std::string (*escape)(std::string_view)) {
  std::string lines;
  for (const auto& [name, value] : table.notes)
    lines += Concat(start, escape(name), ": ", escape(value), "\n");
  return lines;
}

}  // namespace

std::string Table::ToText() const {
  std::string text = NoteLines(*this, "", Printable);
  if (rows.empty()) return text;
  if (!notes.empty()) text += "\n";
  ShownCells shown(*this, Printable);
  shown.Align();
  for (const auto& cells : shown.lines) {
    std::string line = Join(cells, "  ");
    absl::StripTrailingAsciiWhitespace(&line);
    text += line + "\n";
  }
  return text;
}

std::string Table::ToMarkdown() const {
  ShownCells shown(*this, EscapeMarkdown);
  shown.Align();
  std::vector<std::string> rule;
  for (size_t i = 0; i < shown.is_text.size(); ++i) {
    const std::string dashes(std::max(1, DisplayWidth(shown.lines[0][i]) - 1), '-');
    rule.push_back(dashes + (shown.is_text[i] ? "-" : ":"));
  }
  shown.lines.insert(shown.lines.begin() + 1, rule);
  std::string text = NoteLines(*this, "- ", EscapeMarkdown) + (notes.empty() ? "" : "\n");
  for (const auto& cells : shown.lines) text += Concat("| ", Join(cells, " | "), " |\n");
  return text;
}

std::string Table::ToLatex() const {
  ShownCells shown(*this, EscapeLatex);
  shown.Align();
  std::string text = NoteLines(*this, "% ", Printable) + "\\begin{tabular}{";
  for (const bool is_text : shown.is_text) text += is_text ? 'l' : 'r';
  text += "}\n\\toprule\n";
  for (size_t i = 0; i < shown.lines.size(); ++i)
    text += Concat(Join(shown.lines[i], " & "), " \\\\\n", i == 0 ? "\\midrule\n" : "");
  return text + "\\bottomrule\n\\end{tabular}\n";
}

std::string Table::ToHtml() const {
  const ShownCells shown(*this, EscapeXml);
  std::string html = "<div class=\"scroll\"><table>\n<thead>";
  for (size_t row = 0; row < shown.lines.size(); ++row) {
    const char* tag = row == 0 ? "th" : "td";
    html += "<tr>";
    for (size_t i = 0; i < shown.is_text.size(); ++i) {
      absl::StrAppend(&html, "<", tag, shown.is_text[i] ? " class=\"text\">" : ">",
                      shown.lines[row][i], "</", tag, ">");
    }
    html += row == 0 ? "</tr></thead>\n<tbody>\n" : "</tr>\n";
  }
  html += "</tbody></table></div>\n<dl>\n";
  for (const auto& [name, value] : notes)
    absl::StrAppend(&html, "<dt>", EscapeXml(name), "</dt><dd>", EscapeXml(value), "</dd>\n");
  return html + "</dl>\n";
}

std::string Table::ToCsv() const {
  std::vector<std::string> fields;
  fields.reserve(columns.size());
  for (const Column& column : columns) fields.push_back(EscapeCsv(column.key));
  std::string csv = Join(fields, ",") + "\n";
  for (const std::vector<Cell>& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const auto* text = std::get_if<std::string>(&row[i]);
      const Json value = JsonOf(row[i]);
      fields[i] = text != nullptr ? EscapeCsv(*text) : value.is_null() ? "" : value.dump();
    }
    csv += Join(fields, ",") + "\n";
  }
  return csv;
}

std::string Table::ToJson() const { return Dump(JsonOf(*this), 2) + "\n"; }

}  // namespace arcwise
