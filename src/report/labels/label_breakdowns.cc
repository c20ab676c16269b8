#include "report/labels/label_breakdowns.h"

#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "eval/aligned_scores.h"
#include "table/labelled_text.h"

namespace arcwise {
namespace {

// Texts by their gold label, and then by the one that they were given.
using Confusions = std::vector<std::vector<int64_t>>;

Confusions ConfusionsOf(const Examples& gold, const Examples& given, const Vocabulary& labels) {
  Confusions counts(labels.size(), std::vector<int64_t>(labels.size()));
  for (const auto& [wanted, found] :
       std::views::zip(gold.As<LabelledText>(), given.As<LabelledText>()))
    ++counts[labels.Find(wanted.label)][FindInAnyCase(labels, found.label)];
  return counts;
}

Table LabelTable(const Study& study, const Vocabulary& labels, std::span<const Confusions> all) {
  Table table;
  table.columns = {{"group", "Label"},
                   study.SystemColumn(),
                   {"texts", "Texts"},
                   {"predicted", "Predicted"},
                   {"precision", "Precision", 2},
                   {"recall", "Recall", 2},
                   {"f1", "F1", 2}};
  for (int label = 0; label < labels.size(); ++label) {
    for (const auto& [system, counts] : std::views::zip(study.Systems(), all)) {
      Matches own = {std::ranges::fold_left(counts[label], int64_t{0}, std::plus()), 0,
                     counts[label][label]};
      for (const std::vector<int64_t>& row : counts) own.system += row[label];
      table.rows.push_back({labels[label], system->name, own.gold, own.system, own.Precision(),
                            own.Recall(), own.F1()});
    }
  }
  return table;
}

Table ConfusionTable(const Study& study, const Vocabulary& labels,
                     std::span<const Confusions> all) {
  Table table;
  table.columns = {study.SystemColumn(), {"gold", "Gold"}};
  for (const std::string& label : labels.strings())
    table.columns.emplace_back("as " + label, "as " + label);
  for (const auto& [system, counts] : std::views::zip(study.Systems(), all)) {
    for (const auto& [label, row] : std::views::zip(labels.strings(), counts))
      table.rows.emplace_back(std::vector<Table::Cell>{system->name, label}).append_range(row);
  }
  return table;
}

}  // namespace

Vocabulary LabelsAmong(const Examples& gold, std::span<const Examples* const> predictions) {
  Tally tally;
  for (const LabelledText& text : gold.As<LabelledText>()) tally.Add(text.label);
  Vocabulary labels;
  for (const Tally::Entry& entry : tally.Ranked()) labels.Add(entry.text);
  for (const Examples* given : predictions) {
    for (const LabelledText& text : given->As<LabelledText>()) {
      if (labels.size() <= 2 * kMostTextLabels &&
          FindInAnyCase(labels, text.label) == Vocabulary::kAbsent)
        labels.Add(text.label);
    }
  }
  if (labels.size() > 2 * kMostTextLabels)
    Fail("found over ", 2 * kMostTextLabels,
         " different labels to score, which is the limit; check which column has them");
  return labels;
}

void AddLabelBreakdowns(std::span<const std::string> names, const Study& study, Report& report) {
  for (const std::string& name : names) {
    if (name != "all" && name != "label" && name != "confusions")
      FailUsage("--by: found ", Quote(name), ", expected label, confusions or all for texts");
  }
  if (names.empty()) return;
  const auto predictions =
      study.Systems() |
      std::views::transform([](const LeaderboardRow* row) { return &row->predictions; }) |
      std::ranges::to<std::vector>();
  const Vocabulary labels = LabelsAmong(study.gold, predictions);
  const auto all = predictions | std::views::transform([&](const Examples* given) {
                     return ConfusionsOf(study.gold, *given, labels);
                   }) |
                   std::ranges::to<std::vector>();
  const auto wants = [&](std::string_view name) {
    return std::ranges::contains(names, name) || std::ranges::contains(names, "all");
  };
  if (wants("label"))
    report.sections.emplace_back("label", "Label", LabelTable(study, labels, all));
  if (wants("confusions"))
    report.sections.emplace_back("confusions", "Confusion matrix",
                                 ConfusionTable(study, labels, all));
}

}  // namespace arcwise
