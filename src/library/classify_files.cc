#include <algorithm>
#include <format>
#include <numeric>
#include <ranges>
#include <tuple>

#include "arcwise/classifier.h"
#include "base/error.h"
#include "base/in_order.h"
#include "base/unicode.h"
#include "classification/classifier.h"
#include "engine/sources.h"
#include "io/line_reader.h"
#include "io/output_file.h"
#include "io/skip_report.h"
#include "library/file_stream.h"
#include "library/parts.h"
#include "library/text_rows.h"
#include "table/writer.h"

namespace arcwise {
namespace {

// Some lines, or some rows of a table, and then what is written for them.
struct TextBatch {
  std::optional<LineReader::Lines> lines = {};
  std::vector<TableRow> rows = {};
  std::string output = {};
  std::vector<std::string> faults = {};
};

// The `count` likeliest labels, the best first.
std::vector<Prediction> Likeliest(const Classifier& classifier, std::span<float> scores,
                                  int count) {
  std::vector<int> order(scores.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::partial_sort(order, order.begin() + count, {},
                            [&](int label) { return std::pair(-scores[label], label); });
  classifier.Normalize(scores);
  return order | std::views::take(count) | std::views::transform([&](int label) {
           return Prediction{classifier.labels()[label], scores[label]};
         }) |
         std::ranges::to<std::vector>();
}

// An invalid line gets an empty one.
void ClassifyLines(const Classifier& classifier, int top, const LineReader::Lines& lines,
                   TextBatch& batch) {
  std::vector<std::string_view> texts;
  std::vector<bool> is_valid;
  const bool is_all_valid =
      FindInvalidUtf8(lines.text) == std::string::npos && !lines.text.contains('\0');
  for (std::string_view rest = lines.text; !rest.empty();) {
    texts.push_back(TakeUntil(rest, '\n'));
    try {
      if (!is_all_valid) CheckUtf8(texts.back(), lines.file, lines.first + std::ssize(is_valid));
      is_valid.push_back(true);
    } catch (const Error& error) {
      batch.faults.emplace_back(error.what());
      is_valid.push_back(false);
    }
  }
  std::vector<float> scores(texts.size() * classifier.labels().size());
  classifier.Score(texts, scores);
  for (const auto& [row, is_wanted] :
       std::views::zip(scores | std::views::chunk(classifier.labels().size()), is_valid)) {
    if (is_wanted && top == 0) batch.output += classifier.labels()[BestOf(row)];
    std::string_view tab;
    for (const auto& [label, probability] :
         is_wanted&& top > 0 ? Likeliest(classifier, row, top) : std::vector<Prediction>())
      batch.output += std::format("{}{}\t{:.4f}", std::exchange(tab, "\t"), label, probability);
    batch.output += '\n';
  }
}

void ClassifyRows(const Classifier& classifier, int top, int text_column, const TableWriter& writer,
                  TextBatch& batch) {
  const auto texts = batch.rows |
                     std::views::transform([&](const TableRow& row) { return row[text_column]; }) |
                     std::ranges::to<std::vector>();
  std::vector<float> scores(texts.size() * classifier.labels().size());
  classifier.Score(texts, scores);
  for (const auto& [row, own] :
       std::views::zip(batch.rows, scores | std::views::chunk(classifier.labels().size()))) {
    if (!row.fault.empty()) batch.faults.push_back(row.fault);
    writer.Append(row, Likeliest(classifier, own, top), batch.output);
  }
}

}  // namespace

void v1::Classifier::ClassifyFiles(const std::vector<std::filesystem::path>& inputs,
                                   const std::filesystem::path& output, const TableOptions& files,
                                   const ClassifyOptions& options) const {
  const arcwise::Classifier& classifier = arcwise::Classifier::Of(model_.parts().model);
  CheckThreads(options.threads);
  if (inputs.empty() || files.top < 0)
    FailUsage("expected some files, and a number of labels that is not negative");
  if (files.lines && !(files.text_column.empty() && files.id_column.empty()))
    FailUsage("--text-column and --id-column are for a table; leave them out, or --lines");
  const Sources found = Sources::Find(
      {StringsOf(inputs), files.encoding, files.skip_invalid, {files.text_column}}, files.id_column,
      files.lines ? Sources::Hint::kLines : Sources::Hint::kTables, files.monitor.warn);
  const Inputs& sources = found.inputs;
  CheckOutputOf(output, found, &model_);
  OutputFile file(output);

  const int top = std::clamp(files.top, files.lines ? 0 : 1, classifier.labels().size());
  LineReader lines(sources);
  std::optional<JoinedTables> tables;
  std::optional<TableWriter> writer;
  FileRows texts(sources);
  const TableLayout layout_of_texts = FileRows::Layout();
  if (!files.lines && found.kind == Sources::Kind::kTables)
    tables.emplace(sources, files.id_column);
  // The header waits for the first rows, in case those are refused.
  std::string head =
      files.lines ? "" : writer.emplace(tables ? tables->layout() : layout_of_texts, top).Head();
  bool has_begun = !tables || !tables->layout().head.empty();
  SkipReport skips(files.monitor.warn, files.lines ? "line" : "row");
  const auto read = [&] {
    TextBatch batch = writer ? TextBatch{.rows = tables ? tables->Next() : texts.Next()}
                             : TextBatch{lines.NextBlock()};
    return batch.lines || !batch.rows.empty() ? std::optional(std::move(batch)) : std::nullopt;
  };
  const auto work = [&](TextBatch& batch) {
    if (batch.lines) ClassifyLines(classifier, top, *batch.lines, batch);
    if (writer) ClassifyRows(classifier, top, tables ? tables->text_column() : 0, *writer, batch);
  };
  const auto finish = [&](const TextBatch& batch) {
    for (const std::string& fault : batch.faults)
      files.skip_invalid ? skips.Add(fault) : Fail(fault);
    if (!head.empty()) file.Write(std::exchange(head, ""));
    file.Write(std::string_view(batch.output)
                   .substr(std::exchange(has_begun, true) ? 0 : LineBreakSize(batch.output)));
  };
  const std::function<void()> poll = OnThisThreadOnly(options.poll);
  WithThreads(options.threads, [&] {
    OrderedStages<TextBatch>::Run(
        {read, [&](TextBatch&) { poll(); }, [](TextBatch&) {}, work, finish}, CountThreads());
  });
  file.Commit(Concat(head, tables ? tables->line_break() : (writer ? "\n" : "")));
  skips.SumUp("left without a label");
}

}  // namespace arcwise
