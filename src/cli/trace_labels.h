#ifndef ARCWISE_CLI_TRACE_LABELS_H_
#define ARCWISE_CLI_TRACE_LABELS_H_

#include "arcwise/classifier.h"
#include "cli/command.h"

namespace arcwise {

// What `trace` does with a classifier.
void TraceLabels(const v1::Classifier& classifier, const Arguments& arguments);

}  // namespace arcwise

#endif  // ARCWISE_CLI_TRACE_LABELS_H_
