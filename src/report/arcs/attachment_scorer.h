#ifndef ARCWISE_REPORT_ARCS_ATTACHMENT_SCORER_H_
#define ARCWISE_REPORT_ARCS_ATTACHMENT_SCORER_H_

#include <memory>
#include "eval/scores.h"
#include "model/scorer.h"

namespace arcwise {

// Scores dependency trees by UAS, LAS and their kin, and analyses their errors.
std::unique_ptr<Scorer> NewAttachmentScorer(const Convention& convention);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_ATTACHMENT_SCORER_H_
