#ifndef ARCWISE_REPORT_PAGE_H_
#define ARCWISE_REPORT_PAGE_H_

#include <string>

#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// One HTML file that needs nothing else, for a ranked study that has its predictions. The sections
// of the report become the tabs of its breakdowns.
std::string PageOf(const Study& study, const Report& report);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_PAGE_H_
