#ifndef ARCWISE_REPORT_STUDY_H_
#define ARCWISE_REPORT_STUDY_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "eval/bootstrap.h"
#include "report/table.h"

namespace arcwise {

// All that is known of one system.
struct Standing {
  struct Costs {
    double words_per_second;
    double training_seconds;
    double megabytes;
  };

  struct Epoch {
    double error;  // In the parser's own measure.
    std::optional<Scores> dev;
  };

  std::string name;
  std::vector<Trial> trials = {};  // One for each seed.
  bool is_baseline = false;

  // These are of the first seed, and may be missing.
  std::vector<Sentence> trees = {};
  std::optional<Costs> costs = {};
  std::vector<Epoch> epochs = {};

  // Trials by the number of training sentences. The last are those above.
  std::map<int64_t, std::vector<Trial>> learning_curve = {};

  // Ranking sets these.
  int64_t rank = 0;
  std::map<Attachment, Interval> intervals = {};
  std::optional<double> p_value = {};  // Against the leader.

  bool has_labels() const { return trials.front().scores.has_labels; }
  std::optional<Interval> IntervalOf(Attachment measure) const;
};

struct Resampling {
  std::optional<int> resamples = {};  // By default many, and fewer for a very large test set.
  uint64_t seed = 1;
};

// As in "Parsers on test.conllu".
std::string TitleOf(const std::vector<std::string>& gold_paths);

// At least one system, on one set of test sentences.
struct Study {
  std::string title;
  Convention convention;
  std::vector<Standing> standings = {};
  std::vector<Sentence> gold = {};  // Only if the standings have their trees.
  Table::Notes notes = {};

  // Ranking sets these.
  Attachment measure = Attachment::kLas;
  int resamples = 0;

  // Sorts by LAS, or by UAS if any system but a baseline has no labels, and finds how sure that is.
  void Rank(const Resampling& resampling);

  // The standings that are no baseline.
  std::vector<const Standing*> Parsers() const;

  // Whether each of those has several trials.
  bool has_seeds() const { return Parsers().front()->trials.size() > 1; }
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_STUDY_H_
