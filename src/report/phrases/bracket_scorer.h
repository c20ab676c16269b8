#ifndef ARCWISE_REPORT_PHRASES_BRACKET_SCORER_H_
#define ARCWISE_REPORT_PHRASES_BRACKET_SCORER_H_

#include <memory>

#include "eval/bracket_scores.h"
#include "model/scorer.h"

namespace arcwise {

// Scores phrase-structure trees by the F1 of their brackets, and analyses their errors.
std::unique_ptr<Scorer> NewBracketScorer(BracketConvention convention);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_PHRASES_BRACKET_SCORER_H_
