#ifndef ARCWISE_API_FINISHING_H_
#define ARCWISE_API_FINISHING_H_

#include <span>
#include <vector>

#include "api/model.h"

namespace arcwise {

// Adds to a newly trained model what only its data can tell: the names of its heaviest features
// and, if there is dev data, its calibration.
Model FinishModel(const Model& model, std::span<const Sentence> train,
                  std::span<const Sentence> dev);

// Fits the calibration anew, if there is dev data.
Model Recalibrate(const Model& model, std::span<const Sentence> dev);

// None for a net.
inline constexpr int kNamedFeatures = 200;
std::vector<WeightedFeature> HeaviestFeaturesOf(const Model& model);

}  // namespace arcwise

#endif  // ARCWISE_API_FINISHING_H_
