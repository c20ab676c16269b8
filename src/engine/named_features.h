#ifndef ARCWISE_ENGINE_NAMED_FEATURES_H_
#define ARCWISE_ENGINE_NAMED_FEATURES_H_

#include <span>
#include <vector>

#include "dependency/parser_model.h"

namespace arcwise {

// Adds to a newly trained model the names of its heaviest features, which only its data can give.
Model NameFeatures(const ParserModel& model, std::span<const Sentence> train);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_NAMED_FEATURES_H_
