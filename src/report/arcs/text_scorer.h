#ifndef ARCWISE_REPORT_ARCS_TEXT_SCORER_H_
#define ARCWISE_REPORT_ARCS_TEXT_SCORER_H_

#include <memory>

#include "eval/scores.h"
#include "model/scorer.h"

namespace arcwise {

// Scores the trees of a system that found its own words and sentences, by F1 as udeval does. The
// predictions need only have the same text as the gold sentences.
std::unique_ptr<Scorer> NewTextScorer(const Convention& convention);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_TEXT_SCORER_H_
