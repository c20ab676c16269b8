#ifndef ARCWISE_MODEL_WEIGHTED_FEATURES_H_
#define ARCWISE_MODEL_WEIGHTED_FEATURES_H_

#include <span>
#include <string>
#include <vector>

#include "model/archive.h"

namespace arcwise {

struct WeightedFeature {
  std::string name;  // As in "s0.upos=DET b0.upos=NOUN".
  std::string favours;
  float weight;
};

// A model keeps the names of so many of its heaviest features, or of each label's.
inline constexpr int kNamedFeatures = 200;

void SaveFeatures(std::span<const WeightedFeature> features, ArchiveWriter& writer);

// None for a net.
std::vector<WeightedFeature> HeaviestFeaturesIn(const Archive& archive);

}  // namespace arcwise

#endif  // ARCWISE_MODEL_WEIGHTED_FEATURES_H_
