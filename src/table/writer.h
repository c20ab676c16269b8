#ifndef ARCWISE_TABLE_WRITER_H_
#define ARCWISE_TABLE_WRITER_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/reader.h"

namespace arcwise {

struct Prediction {
  std::string_view label;
  double probability;
};

// Writes a table as it was read, with a label and its probability added for each of the `top`
// likeliest. fastText's lines have no room for those, and become JSON Lines.
class TableWriter {
 public:
  // The layout outlives it.
  TableWriter(const TableLayout& layout, int top);

  // Each of these ends without a line break, and a row begins with one. Where there is no header,
  // the first row's must be dropped.
  std::string Head() const;
  void Append(const TableRow& row, std::span<const Prediction> predictions,
              std::string& text) const;

 private:
  const TableLayout& layout_;
  std::vector<std::string> names_;
};

}  // namespace arcwise

#endif  // ARCWISE_TABLE_WRITER_H_
