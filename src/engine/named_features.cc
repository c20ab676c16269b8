#include "engine/named_features.h"

namespace arcwise {

Model NameFeatures(const ParserModel& model, std::span<const Sentence> train) {
  const std::vector<WeightedFeature> features =
      model.parser().HeaviestFeatures(train, kNamedFeatures);
  if (features.empty()) return model;
  ArchiveWriter writer;
  writer.Copy(model.archive(), [](std::string_view) { return true; });
  SaveFeatures(features, writer);
  return model.With(std::move(writer));
}

}  // namespace arcwise
