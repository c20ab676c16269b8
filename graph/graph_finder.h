#ifndef ARCWISE_GRAPH_GRAPH_FINDER_H_
#define ARCWISE_GRAPH_GRAPH_FINDER_H_

#include <memory>

#include "dependency/two_stage.h"
#include "graph/settings.h"

namespace arcwise {

// The first stage of a trained graph-based perceptron.
std::unique_ptr<HeadFinder> LoadGraphFinder(const Archive& archive, const GraphSettings& settings,
                                            const Scheme& scheme, const FeatureFile& features);

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_GRAPH_FINDER_H_
