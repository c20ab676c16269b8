#ifndef ARCWISE_REPORT_LEADERBOARD_H_
#define ARCWISE_REPORT_LEADERBOARD_H_

#include <span>
#include <string>

#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// The leaderboard of a ranked study and, if it has several training sizes, its learning curves.
Report ReportOf(const Study& study);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_LEADERBOARD_H_
