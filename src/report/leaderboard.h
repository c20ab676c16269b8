#ifndef ARCWISE_REPORT_LEADERBOARD_H_
#define ARCWISE_REPORT_LEADERBOARD_H_

#include <span>
#include <string>

#include "eval/evaluate.h"
#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// The key of a measure's column in the leaderboard.
std::string KeyOf(Attachment measure);

// The leaderboard of a ranked study and, if it has several training sizes, its learning curves.
Report ReportOf(const Study& study);

// The rows of udeval -v for each system, with the best LAS first. There is at least one system.
Table AlignedTable(std::span<const std::string> names, std::span<const Evaluation> systems,
                   const Convention& convention);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_LEADERBOARD_H_
