#include "report/leaderboard.h"

#include <algorithm>
#include <numeric>

#include "base/strings.h"

namespace arcwise {

Table Leaderboard(std::vector<Standing> standings, const Convention& convention) {
  bool by_las = true;
  bool has_costs = false;
  for (const Standing& standing : standings) {
    by_las = by_las && (standing.is_baseline || standing.scores.has_labels);
    has_costs = has_costs || standing.costs;
  }
  const auto merit = [&](const Standing& standing) {
    return std::pair(by_las ? standing.scores.Las().value_or(-1) : 0, standing.scores.Uas());
  };
  std::stable_sort(standings.begin(), standings.end(),
                   [&](const Standing& a, const Standing& b) { return merit(a) > merit(b); });

  const Scores& any = standings.front().scores;
  Table table;
  table.notes = {{"scored", Concat(any.words, " words in ", any.sentences, " sentences")},
                 {"convention", convention.Name()}};
  if (standings.size() > 1) {
    table.notes.emplace_back("ranking", by_las ? "LAS" : "UAS, as not every system gives labels");
  }
  table.columns = {{"rank", "#"},
                   {"system", "System"},
                   {"uas", "UAS", 2},
                   {"las", "LAS", 2},
                   {"uuas", "UUAS", 2},
                   {"label_accuracy", "Label", 2},
                   {"root_accuracy", "Root", 2},
                   {"unlabelled_exact_match", "UEM", 2},
                   {"labelled_exact_match", "LEM", 2}};
  if (has_costs) {
    table.columns.insert(table.columns.end(), {{"words_per_second", "Words/s"},
                                               {"training_seconds", "Train s", 1},
                                               {"model_megabytes", "MB", 1}});
  }
  int64_t rank = 0;
  for (size_t i = 0; i < standings.size(); ++i) {
    const auto& [name, scores, costs, is_baseline] = standings[i];
    if (i == 0 || merit(standings[i]) != merit(standings[i - 1])) rank = std::ssize(table.rows) + 1;
    std::vector<Table::Cell> row = {rank,
                                    name,
                                    scores.Uas(),
                                    scores.Las(),
                                    scores.Uuas(),
                                    scores.LabelAccuracy(),
                                    scores.RootAccuracy(),
                                    scores.UnlabelledExactMatch(),
                                    scores.ExactMatch()};
    if (costs)
      row.insert(row.end(), {costs->words_per_second, costs->training_seconds, costs->megabytes});
    row.resize(table.columns.size(), std::optional<double>());
    table.rows.push_back(std::move(row));
  }
  return table;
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
