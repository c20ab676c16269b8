#ifndef ARCWISE_NEURAL_PARSING_PARSERS_H_
#define ARCWISE_NEURAL_PARSING_PARSERS_H_

#include <memory>

#include "dependency/parser.h"
#include "dependency/scheme.h"
#include "linear/feature_file.h"
#include "model/archive.h"
#include "neural/settings.h"

namespace arcwise::nn {

// The arguments outlive the parser.
std::unique_ptr<Parser> LoadWindowParser(const Archive& archive, const WindowSettings& settings,
                                         const Scheme& scheme);

std::unique_ptr<Parser> LoadBiaffineParser(const Archive& archive, const BiaffineSettings& settings,
                                           const Scheme& scheme);

// The templates of the perceptron that labels trees where the net does not. `name` is for messages.
FeatureFile LabellingFeatures(std::string_view text, std::string_view name);

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_PARSING_PARSERS_H_
