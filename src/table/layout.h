#ifndef ARCWISE_TABLE_LAYOUT_H_
#define ARCWISE_TABLE_LAYOUT_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/inputs.h"
#include "table/cells.h"

namespace arcwise {

// How a table is written, as its start shows.
struct TableLayout {
  enum class Kind { kDelimited, kJsonLines, kFastText };
  static constexpr int kNoColumn = -1;
  static constexpr size_t kSampledRows = 100;

  // `start` is some whole lines. The names help to find the header below a title.
  static TableLayout Of(std::string_view start, const ColumnNames& names);

  // The cells of a line of JSON or of fastText. Nothing if it is no such line.
  std::optional<std::vector<std::string>> CellsOf(std::string_view line) const;

  // The column of this name, in any case, or of this number from 1.
  int Find(std::string_view name) const;

  // The column that is so named, or else the only one that can be meant.
  int TextColumn(const ColumnNames& names) const;
  int LabelColumn(const ColumnNames& names) const;

  // The last column of labels that `classify` added.
  int PredictedColumn() const;

  // Whether it surely is a table of texts, and not CoNLL or prose.
  bool IsConvincing() const;
  bool NamesTextAndLabel() const { return Find("text") != kNoColumn && Find("label") != kNoColumn; }

  Kind kind = Kind::kDelimited;
  char delimiter = ',';
  std::vector<std::string> columns;  // Without a header, their numbers.
  std::string head;                  // All up to the end of the header, without its line break.
  std::vector<std::vector<std::string>> sample;  // The first rows.
  bool is_regular = true;                        // Whether those have a cell for each column.
};

// Goes before the name of an added column, as often as it takes to make that name new.
inline constexpr std::string_view kNewColumnMark = "new_";

// The size of the line break at the start of `text`.
inline size_t LineBreakSize(std::string_view text) { return text.starts_with("\r\n") ? 2 : 1; }

}  // namespace arcwise

#endif  // ARCWISE_TABLE_LAYOUT_H_
