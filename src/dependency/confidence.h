#ifndef ARCWISE_DEPENDENCY_CONFIDENCE_H_
#define ARCWISE_DEPENDENCY_CONFIDENCE_H_

#include <span>

#include "dependency/annotator.h"
#include "dependency/calibration.h"

namespace arcwise {

// Fits a model's margins to its mistakes on trees that it was not trained on. A pipeline meets them
// both with their tags and without.
Calibration FitCalibration(const ParserModel& model, std::span<const Sentence> gold);

// The model's own. One of format version 1 that was trained without dev data takes that of its
// preset. Fails as bad usage if there is neither.
Calibration CalibrationOf(const ParserModel& model);

// Parses, and sets "Confidence" in each word's MISC.
void ParseWithConfidence(Annotator& annotator, const Calibration& calibration,
                         std::span<Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_CONFIDENCE_H_
