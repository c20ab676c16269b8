#ifndef ARCWISE_API_CALIBRATING_H_
#define ARCWISE_API_CALIBRATING_H_

#include <functional>
#include <optional>
#include "api/training.h"
#include "model/calibration.h"

namespace arcwise {

// Trains a model in the same way on whatever data it is given.
using Recipe = std::function<Model(const TrainingData& data, const TrainingMonitor& monitor)>;

// Adds the calibration of the model's confidences, from predictions for trees that are new to the
// parser: those of the dev data or, without any, those of a part of the training data. A second
// model, trained alike on a sample of the rest, then makes the predictions.
Model Calibrate(const Model& model, const Recipe& recipe, const TrainingData& data,
                const TrainingMonitor& monitor);

// Follows the recipe and calibrates. Any second model is trained at the same time.
Model TrainAndCalibrate(const Recipe& recipe, const TrainingData& data,
                        const TrainingMonitor& monitor);

}  // namespace arcwise

#endif  // ARCWISE_API_CALIBRATING_H_
