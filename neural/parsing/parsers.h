#ifndef ARCWISE_NEURAL_PARSING_PARSERS_H_
#define ARCWISE_NEURAL_PARSING_PARSERS_H_

#include <memory>

#include "learning/feature_file.h"
#include "model/archive.h"
#include "model/parser.h"
#include "model/scheme.h"
#include "model/settings.h"

// The arguments of each loader are as for Family::load.

namespace arcwise::neural {

// A transition-based parser whose moves a feed-forward net scores.
std::unique_ptr<Parser> LoadWindowParser(const Archive& archive, const Settings& settings,
                                         const Scheme& scheme);

// A graph-based parser and a tagger, over one recurrent encoder.
std::unique_ptr<Parser> LoadBiaffineParser(const Archive& archive, const Settings& settings,
                                           const Scheme& scheme);

// The templates of the perceptron that labels trees where the net does not. `name` is for messages.
FeatureFile LabellingFeatures(std::string_view text, std::string_view name);

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_PARSING_PARSERS_H_
