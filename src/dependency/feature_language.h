#ifndef ARCWISE_DEPENDENCY_FEATURE_LANGUAGE_H_
#define ARCWISE_DEPENDENCY_FEATURE_LANGUAGE_H_

#include <string_view>
#include <vector>

#include "linear/feature_file.h"
#include "model/archive.h"
#include "model/settings.h"

namespace arcwise {

// The feature files that a family takes.
struct FeatureLanguage {
  std::vector<const Notation*> notations;  // The family's own. The first is the main one.
  std::string_view classic;                // The templates of --features classic.
  std::string_view rich;                   // And of --features rich.

  // More templates of --features rich. Unlike those above, a user's file does not fall back on
  // them.
  std::string_view rich_only = {};

  // The templates that a model was trained with, or that the settings ask for.
  FeatureFile Read(const Archive& archive) const;
  FeatureFile Read(const FileChoice& choice, bool for_phrases = false) const;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_FEATURE_LANGUAGE_H_
