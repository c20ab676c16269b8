#ifndef ARCWISE_REPORT_TABLE_H_
#define ARCWISE_REPORT_TABLE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace arcwise {

// Results, for people or for programs. Text in it stays text in every form.
struct Table {
  // How the forms for people show a column. JSON and CSV have every column, and every digit.
  enum class Showing {
    kPlain,
    kRangeEnd,  // After a dash in the column before.
    kHidden,
  };

  struct Column {
    std::string key;  // In JSON and CSV.
    std::string heading;
    int decimals = 0;
    Showing showing = Showing::kPlain;
  };

  // An absent number shows as a dash, or null.
  using Cell = std::variant<std::string, std::optional<double>, int64_t>;

  // Named facts about the whole.
  using Notes = std::vector<std::pair<std::string, std::string>>;

  Notes notes;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;

  // The notes, a line each, then the rows in aligned columns.
  std::string ToText() const;
  std::string ToMarkdown() const;

  // A tabular in the style of booktabs, with the notes as comments.
  std::string ToLatex() const;

  // A <table>, then a <dl> of the notes.
  std::string ToHtml() const;

  // The keys, then the rows. Text that a spreadsheet would run as a formula gets an apostrophe.
  std::string ToCsv() const;

  // An object with a member for each note, and "rows" if there are columns.
  std::string ToJson() const;
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_TABLE_H_
