#ifndef ARCWISE_REPORT_LEADERBOARD_H_
#define ARCWISE_REPORT_LEADERBOARD_H_

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/evaluate.h"
#include "report/table.h"

namespace arcwise {

// One system's result.
struct Standing {
  struct Costs {
    double words_per_second;
    double training_seconds;
    double megabytes;
  };

  std::string name;
  Scores scores;
  std::optional<Costs> costs = {};
  bool is_baseline = false;
};

// Ranks by LAS, or by UAS if any system but a baseline has no labels. There is at least one system.
Table Leaderboard(std::vector<Standing> standings, const Convention& convention);

// The rows of udeval -v for each system, with the best LAS first. There is at least one system.
Table AlignedTable(std::span<const std::string> names, std::span<const Evaluation> systems,
                   const Convention& convention);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_LEADERBOARD_H_
