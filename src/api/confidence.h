#ifndef ARCWISE_API_CONFIDENCE_H_
#define ARCWISE_API_CONFIDENCE_H_

#include <span>

#include "api/annotator.h"
#include "model/calibration.h"

namespace arcwise {

// Fits a model's margins to its mistakes on trees that it was not trained on. A pipeline meets them
// both with their tags and without.
Calibration FitCalibration(const Model& model, std::span<const Sentence> gold);

// The model's own or, if it was trained without dev data, that of its preset. Fails as bad usage if
// the preset has none, or the settings change the size of the margins.
Calibration CalibrationOf(const Model& model);

// Parses, and sets "Confidence" in each word's MISC.
void ParseWithConfidence(Annotator& annotator, const Calibration& calibration,
                         std::span<Sentence> sentences, Skipped* skipped = nullptr);

}  // namespace arcwise

#endif  // ARCWISE_API_CONFIDENCE_H_
