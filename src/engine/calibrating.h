#ifndef ARCWISE_ENGINE_CALIBRATING_H_
#define ARCWISE_ENGINE_CALIBRATING_H_

#include "model/training.h"

namespace arcwise {

// Follows the recipe for a parser, and calibrates its confidences on predictions for trees that are
// new to it: those of the dev data or, without any, those of a part of the training data. A second
// model, trained alike and at the same time on a sample of the rest, then makes the predictions.
Model TrainAndCalibrate(const Recipe& recipe, const TrainingData& data,
                        const TrainingMonitor& monitor);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_CALIBRATING_H_
