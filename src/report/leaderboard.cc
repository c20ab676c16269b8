#include "report/leaderboard.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/strings.h"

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

void PutScore(std::span<const Trial> trials, Attachment measure, const Study& study,
              RowWriter& row) {
  const auto [mean, deviation] = Summarize(trials, measure);
  row.Put({KeyOf(measure), std::string(NameOf(measure)), 2}, mean);
  if (study.has_seeds()) row.Put({KeyOf(measure) + "_sd", "SD", 2}, deviation);
}

void PutInterval(const Standing& standing, Attachment measure, RowWriter& row) {
  const std::optional<Interval> interval = standing.IntervalOf(measure);
  row.Put({KeyOf(measure) + "_low", "95% CI", 1},
          interval ? interval->low : std::optional<double>());
  row.Put({KeyOf(measure) + "_high", "", 1, Table::Showing::kRangeEnd},
          interval ? interval->high : std::optional<double>());
}

void PutCosts(const std::optional<Standing::Costs>& costs, RowWriter& row) {
  const auto cost = [&](double Standing::Costs::* which) {
    return costs ? *costs.*which : std::optional<double>();
  };
  row.Put({"words_per_second", "Words/s"}, cost(&Standing::Costs::words_per_second));
  row.Put({"training_seconds", "Train s", 1}, cost(&Standing::Costs::training_seconds));
  row.Put({"model_megabytes", "MB", 1}, cost(&Standing::Costs::megabytes));
}

Table Leaderboard(const Study& study) {
  Table table;
  table.notes = study.notes;
  for (const Standing& standing : study.standings) {
    RowWriter row(table);
    row.Put({"rank", "#"}, standing.rank);
    row.Put({"system", "System"}, standing.name);
    for (const Attachment measure : {Attachment::kUas, Attachment::kLas}) {
      PutScore(standing.trials, measure, study, row);
      if (study.resamples > 0) PutInterval(standing, measure, row);
    }
    if (study.resamples > 0 && study.standings.size() > 1) {
      // Enough digits to show the least that it can be.
      const int decimals = static_cast<int>(std::ceil(std::log10(study.resamples)));
      row.Put({"p_value", "p", std::max(decimals, 2)}, standing.p_value);
    }
    const auto mean = [&](auto score) { return Summarize(standing.trials, score).mean; };
    row.Put({"uuas", "UUAS", 2}, mean(&Scores::Uuas));
    row.Put({"label_accuracy", "Label", 2}, mean(&Scores::LabelAccuracy));
    row.Put({"root_accuracy", "Root", 2}, mean(&Scores::RootAccuracy));
    row.Put({"unlabelled_exact_match", "UEM", 2}, mean(&Scores::UnlabelledExactMatch));
    row.Put({"labelled_exact_match", "LEM", 2}, mean(&Scores::ExactMatch));
    if (study.Parsers().front()->costs) PutCosts(standing.costs, row);
  }
  return table;
}

Table LearningCurves(const Study& study) {
  Table table;
  for (const Standing* parser : study.Parsers()) {
    for (const auto& [size, trials] : parser->learning_curve) {
      RowWriter row(table);
      row.Put({"system", "System"}, parser->name);
      row.Put({"sentences", "Sentences"}, size);
      for (const Attachment measure : {Attachment::kUas, Attachment::kLas})
        PutScore(trials, measure, study, row);
    }
  }
  return table;
}

}  // namespace

std::string KeyOf(Attachment measure) { return measure == Attachment::kLas ? "las" : "uas"; }

Report ReportOf(const Study& study) {
  Report report = {Leaderboard(study)};
  if (study.Parsers().front()->learning_curve.size() > 1)
    report.sections.push_back({"learning-curves", "Learning curves", LearningCurves(study)});
  return report;
}

Table AlignedTable(std::span<const std::string> names, std::span<const Evaluation> systems,
                   const Convention& convention) {
  std::vector<size_t> order(systems.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t system) {
    return systems[system].aligned[Metric::kLas].F1();
  });

  const AlignedScores& any = systems.front().aligned;
  Table table;
  table.notes = {{"scored", Concat(any[Metric::kWords].gold, " words in ",
                                   any[Metric::kSentences].gold, " sentences")},
                 {"convention", convention.Name()}};
  table.columns = {
      {"system", "System"},    {"metric", "Metric"}, {"precision", "Precision", 2},
      {"recall", "Recall", 2}, {"f1", "F1", 2},      {"aligned_accuracy", "Aligned", 2}};
  for (const size_t system : order) {
    const AlignedScores& scores = systems[system].aligned;
    for (size_t row = 0; row < kMetricNames.size(); ++row) {
      const auto metric = static_cast<Metric>(row);
      const Matches& matches = scores[metric];
      table.rows.push_back({names[system], std::string(kMetricNames[row]), matches.Precision(),
                            matches.Recall(), matches.F1(), scores.AlignedAccuracy(metric)});
    }
  }
  return table;
}

}  // namespace arcwise
