#ifndef ARCWISE_REPORT_LEADERBOARD_H_
#define ARCWISE_REPORT_LEADERBOARD_H_

#include <optional>
#include <string>
#include <vector>

#include "eval/scores.h"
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

}  // namespace arcwise

#endif  // ARCWISE_REPORT_LEADERBOARD_H_
