#include "dependency/feature_language.h"

#include "dependency/labelling/tree_features.h"
#include "io/text_input.h"

namespace arcwise {
namespace {

FeatureFile EmptyFeatureFile(std::vector<const Notation*> notations) {
  notations.push_back(&LabelNotation());
  notations.push_back(&LoweringNotation());
  return FeatureFile(notations);
}

}  // namespace

FeatureFile FeatureLanguage::Read(const Archive& archive) const {
  FeatureFile features = EmptyFeatureFile(notations);
  features.Read(archive.Text("templates"), archive.CorruptionMessage());
  return features;
}

FeatureFile FeatureLanguage::Read(const FileChoice& choice, bool for_phrases) const {
  FeatureFile features = EmptyFeatureFile(notations);
  features.Read(rich, "rich");
  features.Read(LabelTemplates(), "labels");
  if (for_phrases) features.Read(PhraseLabelTemplates(), "labels");
  if (choice.name == "rich" && !rich_only.empty()) features.Read(rich_only, choice.name);
  if (choice.name == "classic") features.Read(classic, choice.name);
  if (choice.is_file) features.Read(ReadTextFile(choice.name), choice.name);
  return features;
}

}  // namespace arcwise
