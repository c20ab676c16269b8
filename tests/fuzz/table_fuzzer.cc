#include <array>
#include <string>

#include "fuzz.h"
#include "table/labelled_text.h"
#include "table/writer.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  const Inputs inputs = {{FileOf(bytes)}, "", true};
  TableReader reader(inputs.Open(0), {});
  const TableWriter writer(*reader.layout(), 1);
  std::string read = reader.layout()->head;
  std::string written = writer.Head();
  for (std::vector<TableRow> rows; !(rows = reader.Next()).empty();) {
    for (const TableRow& row : rows) {
      read += row.written;
      writer.Append(row, std::array{Prediction{"=x", 1}}, written);
    }
  }
  std::string whole;
  for (const auto input = inputs.Open(0); input->AppendVerbatimTo(whole);) {
  }
  Expect(read.size() + kByteOrderMark.size() + 2 >= whole.size());
  Expect(!WritePredictedTable(
              ReadLabelledTexts(inputs, LabelSource::kOptional, [](const std::string&) {}))
              .empty());
}

}  // namespace arcwise
