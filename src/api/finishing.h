#ifndef ARCWISE_API_FINISHING_H_
#define ARCWISE_API_FINISHING_H_

#include <span>
#include <vector>

#include "api/model.h"

namespace arcwise {

// Adds to a newly trained model the names of its heaviest features, which only its data can give.
Model NameFeatures(const Model& model, std::span<const Sentence> train);

// None for a net.
inline constexpr int kNamedFeatures = 200;
std::vector<WeightedFeature> HeaviestFeaturesOf(const Model& model);

}  // namespace arcwise

#endif  // ARCWISE_API_FINISHING_H_
