#ifndef ARCWISE_REPORT_STUDY_H_
#define ARCWISE_REPORT_STUDY_H_

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "eval/bootstrap.h"
#include "eval/summary.h"
#include "model/task.h"
#include "report/table.h"

namespace arcwise {

// All that is known of one system.
struct LeaderboardRow {
  struct Costs {
    double words_per_second;
    double training_seconds;
    double megabytes;
  };

  std::string name;
  std::vector<Trial> trials = {};  // One for each seed.
  bool is_baseline = false;

  // These are of the first seed, and may be missing.
  Examples predictions = {};
  std::optional<Costs> costs = {};
  std::vector<EpochReport> epochs = {};

  // Trials by the number of training examples. The last are those above.
  std::map<int64_t, std::vector<Trial>> learning_curve = {};

  // Ranking sets these.
  int64_t rank = 0;
  std::map<const Measure*, std::optional<Interval>> intervals = {};
  std::optional<double> p_value = {};  // Against the leader.

  std::optional<double> ScoreBy(const Measure& measure) const {
    return Summarize(trials, measure).mean;
  }
  std::optional<Interval> IntervalOf(const Measure& measure) const {
    return intervals.contains(&measure) ? intervals.at(&measure) : std::nullopt;
  }
};

// The row of the task's trivial rule, given what Task::Guess() made of `gold`.
LeaderboardRow BaselineOf(const Task& task, const Scorer& scorer, const Examples& gold,
                          const Examples& guesses);

struct Resampling {
  std::optional<int> resamples = {};  // By default many, and fewer for a very large test set.
  uint64_t seed = 1;
};

// At least one system, on one set of test examples of any task.
struct Study {
  const Task& task;
  const Scorer& scorer;
  std::vector<std::string> gold_paths;
  std::vector<LeaderboardRow> rows = {};
  Examples gold = {};  // Only if the rows have their predictions.
  Table::Notes notes = {};

  // Ranking sets these.
  const Measure* measure = nullptr;
  int resamples = 0;

  // Sorts by the last ranking measure that all systems have, and finds how sure that is.
  void Rank(const Resampling& resampling);

  // As in "Parsers on test.conllu".
  std::string Title() const;

  std::vector<const Measure*> RankingMeasures() const;

  // The rows that are no baseline.
  std::vector<const LeaderboardRow*> Systems() const;

  // For their names. That of a lone system would only repeat, and is hidden.
  Table::Column SystemColumn() const {
    return {"system", "System", 0,
            Systems().size() == 1 ? Table::Showing::kHidden : Table::Showing::kPlain};
  }

  // Whether each system has several trials.
  bool has_seeds() const { return Systems().front()->trials.size() > 1; }
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_STUDY_H_
