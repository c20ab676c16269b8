#ifndef ARCWISE_ENGINE_NAMED_FEATURES_H_
#define ARCWISE_ENGINE_NAMED_FEATURES_H_

#include <span>
#include <vector>

#include "dependency/parser_model.h"

namespace arcwise {

// Adds to a newly trained model the names of its heaviest features, which only its data can give.
Model NameFeatures(const ParserModel& model, std::span<const Sentence> train);

// None for a net.
inline constexpr int kNamedFeatures = 200;
std::vector<WeightedFeature> HeaviestFeaturesOf(const Model& model);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_NAMED_FEATURES_H_
