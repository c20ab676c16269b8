#ifndef ARCWISE_REPORT_LABELS_LABEL_SCORER_H_
#define ARCWISE_REPORT_LABELS_LABEL_SCORER_H_

#include <memory>

#include "model/scorer.h"

namespace arcwise {

// Scores labelled texts as scikit-learn does: means are over the labels that are gold or predicted,
// and a precision or a recall with nothing to divide by is 0.
std::unique_ptr<Scorer> NewLabelScorer();

}  // namespace arcwise

#endif  // ARCWISE_REPORT_LABELS_LABEL_SCORER_H_
