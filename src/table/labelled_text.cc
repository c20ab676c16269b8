#include "table/labelled_text.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "base/unicode.h"
#include "io/skip_report.h"
#include "table/csv.h"
#include "table/writer.h"

namespace arcwise {
namespace {

// A system's file may repeat the gold labels, beside its own under any name.
int PredictionsIn(const TableReader& reader, const TableLayout& gold, const ColumnNames& names) {
  const TableLayout& layout = *reader.layout();
  if (layout.PredictedColumn() != TableLayout::kNoColumn) return layout.PredictedColumn();
  std::vector<int> added;
  for (int column = 0; column < std::ssize(layout.columns); ++column) {
    const std::string& name = layout.columns[column];
    if (!name.empty() && column != layout.TextColumn(names) &&
        gold.Find(name) == TableLayout::kNoColumn)
      added.push_back(column);
  }
  if (added.size() > 1 && !layout.head.empty())
    Fail(reader.name(), ": found several columns that the gold file lacks, such as ",
         Quote(layout.columns[added[0]]), "; call the one with the system's labels \"predicted\"");
  return added.empty() ? TableLayout::kNoColumn : added[0];
}

void ReadTable(TableReader& reader, const Inputs& inputs, LabelSource source,
               const TableLayout* gold, const std::function<void(const std::string&)>& warn,
               SkipReport& skips, const std::function<void(LabelledText)>& take) {
  const TableLayout& layout = *reader.layout();
  if (gold != nullptr && inputs.columns.text.empty() &&
      layout.TextColumn({}) == TableLayout::kNoColumn)
    Fail(reader.name(),
         ": found no column of texts, expected the gold table with a column of predictions added, "
         "or one label a line");
  const int text = reader.Require(layout.TextColumn(inputs.columns), "text", inputs.columns.text);
  int predicted =
      source == LabelSource::kSilver ? layout.PredictedColumn() : TableLayout::kNoColumn;
  if (gold != nullptr) predicted = PredictionsIn(reader, *gold, inputs.columns);
  const bool is_predicted = predicted != TableLayout::kNoColumn;
  const int label = is_predicted ? predicted : layout.LabelColumn(inputs.columns);
  if (source != LabelSource::kOptional) reader.Require(label, "label", inputs.columns.label);
  if (label == text)
    FailUsage(reader.name(), ": found one column named for both the texts and the labels");
  const auto is_guess = [&](int column, const std::string& name, std::string_view usual) {
    return column != TableLayout::kNoColumn && name.empty() && column != layout.Find(usual);
  };
  if (warn && source == LabelSource::kRequired &&
      (is_guess(text, inputs.columns.text, "text") ||
       is_guess(label, inputs.columns.label, "label")))
    warn(Concat(reader.name(), ": taking the texts from the column ", Quote(layout.columns[text]),
                " and the labels from ", Quote(layout.columns[label])));

  for (std::vector<TableRow> rows; !(rows = reader.Next()).empty();) {
    for (TableRow& row : rows) {
      std::string own = LabelIn(is_predicted ? Unguarded(row[label]) : row[label]);
      if (!row.cells.empty() && !IsLabel(own) && (!own.empty() || source != LabelSource::kOptional))
        row.fault =
            Concat(reader.name(), ":", row.line, ": found ", own.empty() ? "no label" : Quote(own),
                   ", expected a label of one line in the column ", Quote(layout.columns[label]));
      if (!row.fault.empty() && !inputs.skip_invalid) Fail(row.fault);
      if (!row.fault.empty()) skips.Add(row.fault);
      if (!row.fault.empty() || row.cells.empty()) continue;
      LabelledText one = {std::string(row[text]), std::move(own), 0, reader.layout()};
      if (source == LabelSource::kOptional) one.row = std::move(row);
      take(std::move(one));
    }
  }
}

// "Good" and "good" are one label, in its commonest spelling. "A" and "a" may well be two.
void MergeCases(std::span<LabelledText> texts,
                const std::function<void(const std::string&)>& warn) {
  std::map<std::string, int> counts;
  for (const LabelledText& one : texts) ++counts[one.label];
  std::map<std::string, std::string> commonest;
  std::string buffer;
  for (const auto& [label, count] : counts) {
    std::string& chosen =
        commonest.try_emplace(std::string(Lowercase(label, buffer)), label).first->second;
    if (count > counts.at(chosen)) chosen = label;
  }
  if (commonest.size() == counts.size()) return;
  for (LabelledText& one : texts) {
    const std::string& chosen = commonest.at(std::string(Lowercase(one.label, buffer)));
    if (one.label == chosen || CountCharacters(chosen) == 1) continue;
    if (warn && counts.erase(one.label) > 0)
      warn(Concat("reading the label ", Quote(one.label), " as ", Quote(chosen)));
    one.label = chosen;
  }
}

}  // namespace

int LabelledText::length() const { return 1 + static_cast<int>(std::ranges::count(text, ' ')); }

std::string LabelIn(std::string_view cell) {
  cell = Trimmed(cell);
  if (cell.ends_with(".0") && ToNumber<int64_t>(cell.substr(0, cell.size() - 2)))
    cell.remove_suffix(2);
  return ToNfc(cell);
}

bool IsLabel(std::string_view text) {
  return !text.empty() && std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
}

void ForEachLabelledText(const Inputs& inputs, LabelSource source,
                         const std::function<void(const std::string&)>& warn,
                         const TableLayout* gold, const std::function<void(LabelledText)>& take) {
  inputs.Check();
  SkipReport skips(warn, "row");
  for (size_t i = 0; i < inputs.paths.size(); ++i) {
    TableReader reader(inputs.Open(i), inputs.columns);
    ReadTable(reader, inputs, source, gold, warn, skips, take);
  }
  skips.SumUp("left out");
}

std::vector<LabelledText> ReadLabelledTexts(const Inputs& inputs, LabelSource source,
                                            const std::function<void(const std::string&)>& warn,
                                            const TableLayout* gold) {
  std::vector<LabelledText> texts;
  ForEachLabelledText(inputs, source, warn, gold,
                      [&](LabelledText one) { texts.push_back(std::move(one)); });
  MergeCases(texts, warn);
  if (texts.empty()) Fail(Join(inputs.paths, ", "), ": found no texts, expected a row for each");
  return texts;
}

std::string WritePredictedTable(std::span<const LabelledText> texts) {
  // Those that were read for their labels alone have not kept their rows, and several files may
  // differ in their columns.
  const TableLayout* layout = texts.front().layout.get();
  const bool has_rows = std::ranges::all_of(texts, [&](const LabelledText& one) {
    return one.layout.get() == layout && !one.row.cells.empty();
  });
  const TableLayout plain = {.columns = {"text"}, .head = "text", .sample = {}};
  const TableWriter writer(has_rows ? *layout : plain, 1);
  std::string table = writer.Head();
  const bool has_head = !table.empty();
  std::string line_break;
  for (const LabelledText& one : texts) {
    const TableRow row = has_rows ? one.row : TableRow{"\n" + CsvCell(one.text), {one.text}};
    line_break = row.written.substr(0, LineBreakSize(row.written));
    writer.Append(row, std::array{Prediction{one.label, one.probability}}, table);
  }
  return table.substr(has_head ? 0 : LineBreakSize(table)) + line_break;
}

}  // namespace arcwise
