#include "report/report.h"

#include "base/strings.h"
#include "report/escape.h"
#include "report/json.h"

namespace arcwise {
namespace {

std::string RenderTable(const Table& table, std::string_view format) {
  if (format == "markdown") return table.ToMarkdown();
  if (format == "latex") return table.ToLatex();
  return format == "csv" ? table.ToCsv() : table.ToText();
}

std::string RenderTitle(const Report::Section& section, std::string_view format) {
  if (format == "markdown") return Concat("### ", EscapeMarkdown(section.title), "\n\n");
  if (format == "latex") return Concat("% ", Printable(section.title), "\n");
  if (format == "csv") return EscapeCsv(section.key) + "\n";
  return Concat("== ", Printable(section.title), " ==\n");
}

}  // namespace

std::string Report::Render(std::string_view format) const {
  if (format == "json") return Dump(JsonOf(*this), 2) + "\n";
  std::string text = RenderTable(leaderboard, format);
  for (const Section& section : sections)
    text += Concat("\n", RenderTitle(section, format), RenderTable(section.table, format));
  return text;
}

}  // namespace arcwise
