#ifndef ARCWISE_API_FINISHING_H_
#define ARCWISE_API_FINISHING_H_

#include <span>
#include <vector>

#include "api/model.h"

namespace arcwise {

// What only its data can add to a newly trained model: the names of its heaviest features, and a
// calibration if there is dev data, which replaces any earlier one.
Model NameFeatures(const Model& model, std::span<const Sentence> train);
Model Calibrate(const Model& model, std::span<const Sentence> dev);

// None for a net.
inline constexpr int kNamedFeatures = 200;
std::vector<WeightedFeature> HeaviestFeaturesOf(const Model& model);

}  // namespace arcwise

#endif  // ARCWISE_API_FINISHING_H_
