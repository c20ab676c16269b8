#include "model/weighted_features.h"

namespace arcwise {
namespace {

constexpr std::string_view kFeatureNamesKey = "insight/features/names";
constexpr std::string_view kFeatureClassesKey = "insight/features/classes";
constexpr std::string_view kFeatureWeightsKey = "insight/features/weights";

}  // namespace

void SaveFeatures(std::span<const WeightedFeature> features, ArchiveWriter& writer) {
  std::vector<std::string> names;
  std::vector<std::string> classes;
  std::vector<float> weights;
  for (const auto& [name, favours, weight] : features) {
    names.push_back(name);
    classes.push_back(favours);
    weights.push_back(weight);
  }
  writer.PutStrings(kFeatureNamesKey, names);
  writer.PutStrings(kFeatureClassesKey, classes);
  writer.PutArray(kFeatureWeightsKey, weights);
}

std::vector<WeightedFeature> HeaviestFeaturesIn(const Archive& archive) {
  if (!archive.Has(kFeatureNamesKey)) return {};
  const std::vector<std::string> names = archive.Strings(kFeatureNamesKey);
  const std::vector<std::string> classes = archive.Strings(kFeatureClassesKey);
  const std::span<const float> weights = archive.Array<float>(kFeatureWeightsKey, names.size());
  archive.Require(classes.size() == names.size(), kFeatureClassesKey);
  std::vector<WeightedFeature> features;
  features.reserve(names.size());
  for (size_t i = 0; i < names.size(); ++i) features.push_back({names[i], classes[i], weights[i]});
  return features;
}

}  // namespace arcwise
