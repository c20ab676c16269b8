#ifndef ARCWISE_REPORT_PHRASES_BRACKET_BREAKDOWNS_H_
#define ARCWISE_REPORT_PHRASES_BRACKET_BREAKDOWNS_H_

#include <span>
#include <string>

#include "eval/bracket_scores.h"
#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// As Analyst::AddBreakdowns(), by "label", "span-length" and "sentence-length".
void AddBracketBreakdowns(std::span<const std::string> names, const Study& study,
                          BracketConvention convention, Report& report);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_PHRASES_BRACKET_BREAKDOWNS_H_
