#include "report/leaderboard.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// Builds rows a named cell at a time, so that a column and its values are declared together.
class RowWriter {
 public:
  explicit RowWriter(Table& table) : table_(table) { table.rows.emplace_back(); }

  void Put(Table::Column column, Table::Cell cell) {
    if (table_.rows.size() == 1) table_.columns.push_back(std::move(column));
    table_.rows.back().push_back(std::move(cell));
  }

 private:
  Table& table_;
};

void PutScore(std::span<const Trial> trials, const Measure& measure, const Study& study,
              RowWriter& row) {
  const auto [mean, deviation] = Summarize(trials, measure);
  row.Put({measure.key, measure.name, 2}, mean);
  if (study.has_seeds() && measure.ranks) row.Put({measure.key + "_sd", "SD", 2}, deviation);
}

void PutInterval(const LeaderboardRow& system, const Measure& measure, RowWriter& row) {
  const std::optional<Interval> interval = system.IntervalOf(measure);
  row.Put({measure.key + "_low", "95% CI", 1}, interval ? interval->low : std::optional<double>());
  row.Put({measure.key + "_high", "", 1, Table::Showing::kRangeEnd},
          interval ? interval->high : std::optional<double>());
}

void PutCosts(const std::optional<LeaderboardRow::Costs>& costs, RowWriter& row) {
  const auto cost = [&](double LeaderboardRow::Costs::* which) {
    return costs ? *costs.*which : std::optional<double>();
  };
  row.Put({"words_per_second", "Words/s"}, cost(&LeaderboardRow::Costs::words_per_second));
  row.Put({"training_seconds", "Train s", 1}, cost(&LeaderboardRow::Costs::training_seconds));
  row.Put({"model_megabytes", "MB", 1}, cost(&LeaderboardRow::Costs::megabytes));
}

Table Leaderboard(const Study& study) {
  Table table;
  table.notes = study.notes;
  for (const LeaderboardRow& system : study.rows) {
    RowWriter row(table);
    row.Put({"rank", "#"}, system.rank);
    row.Put({"system", "System"}, system.name);
    for (const Measure* measure : study.RankingMeasures()) {
      PutScore(system.trials, *measure, study, row);
      if (study.resamples > 0) PutInterval(system, *measure, row);
    }
    if (study.resamples > 0 && study.rows.size() > 1) {
      // Enough digits to show the least that it can be.
      const int decimals = static_cast<int>(std::ceil(std::log10(study.resamples)));
      row.Put({"p_value", "p", std::max(decimals, 2)}, system.p_value);
    }
    for (const Measure& measure : study.scorer.measures()) {
      if (!measure.ranks) PutScore(system.trials, measure, study, row);
    }
    if (study.Systems().front()->costs) PutCosts(system.costs, row);
  }
  return table;
}

Table LearningCurves(const Study& study) {
  Table table;
  for (const LeaderboardRow* system : study.Systems()) {
    for (const auto& [size, trials] : system->learning_curve) {
      RowWriter row(table);
      row.Put({"system", "System"}, system->name);
      const std::string examples(study.task.facts().examples);
      row.Put({examples, Capitalize(examples, 1)}, size);
      for (const Measure* measure : study.RankingMeasures()) PutScore(trials, *measure, study, row);
    }
  }
  return table;
}

}  // namespace

Report ReportOf(const Study& study) {
  Report report = {Leaderboard(study)};
  if (study.Systems().front()->learning_curve.size() > 1)
    report.sections.push_back({"learning-curves", "Learning curves", LearningCurves(study)});
  return report;
}

}  // namespace arcwise
