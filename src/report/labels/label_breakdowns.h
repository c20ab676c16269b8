#ifndef ARCWISE_REPORT_LABELS_LABEL_BREAKDOWNS_H_
#define ARCWISE_REPORT_LABELS_LABEL_BREAKDOWNS_H_

#include <span>
#include <string>

#include "model/examples.h"
#include "model/vocabulary.h"
#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// The labels of some labelled texts. Those of the gold texts come first, the commonest first.
Vocabulary LabelsAmong(const Examples& gold, std::span<const Examples* const> predictions);

// As Analyst::AddBreakdowns(), by "label" and "confusions".
void AddLabelBreakdowns(std::span<const std::string> names, const Study& study, Report& report);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_LABELS_LABEL_BREAKDOWNS_H_
