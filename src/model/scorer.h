#ifndef ARCWISE_MODEL_SCORER_H_
#define ARCWISE_MODEL_SCORER_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>
#include "model/examples.h"

namespace arcwise {

// What one system got right on some examples, as the counts that a Scorer defines.
class Trial {
 public:
  // One of the counts, for each example. Where there are many columns, as with a few for each of a
  // thousand labels, they leave out the zeros and list the examples that remain.
  struct Column {
    std::vector<int16_t> counts;
    std::vector<int> examples;
  };

  // Keeps the first `kept` counts of each example, for resampling. Each of those must fit 16 bits.
  explicit Trial(size_t kept = 0) : columns_(kept) {}

  void Add(std::span<const int64_t> counts);

  std::span<const int64_t> totals() const { return totals_; }
  std::span<const Column> columns() const { return columns_; }
  int examples() const { return examples_; }  // That can be resampled.

 private:
  std::vector<int64_t> totals_;
  std::vector<Column> columns_;
  int examples_ = 0;
};

// A score that follows from the totals of a trial. Higher is better.
struct Measure {
  std::string key;      // In JSON and CSV.
  std::string name;     // In headings.
  std::string meaning;  // In a few words.
  std::function<std::optional<double>(std::span<const int64_t> totals)> score;

  // Whether it gets an interval. Systems are ranked by the last such measure that they all have.
  bool ranks = false;
  std::string needs = {};  // What a system lacks if it has no such score, as in "labels".
};

class Analyst;

// Counts what is right in each example. Intervals, significance tests and leaderboards work on
// these counts alone.
class Scorer {
 public:
  virtual ~Scorer() = default;

  // In the order of a leaderboard's columns. At least one ranks.
  virtual std::span<const Measure> measures() const = 0;

  // The two have the same inputs. The trial keeps the counts that the ranking measures read.
  virtual Trial Count(const Examples& gold, const Examples& predicted) const = 0;

  // What was scored, as in "25094 words in 2077 sentences", and by which rules if there is a
  // choice.
  virtual std::string Extent(const Trial& trial) const = 0;
  virtual std::string convention() const { return ""; }

  // If not null, it adds breakdowns and drawings to reports: see report/analyst.h.
  virtual const Analyst* analyst() const { return nullptr; }
};

inline double Percent(int64_t part, int64_t whole) {
  return whole == 0 ? 0 : 100 * (static_cast<double>(part) / static_cast<double>(whole));
}

}  // namespace arcwise

#endif  // ARCWISE_MODEL_SCORER_H_
