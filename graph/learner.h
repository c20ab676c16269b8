#ifndef ARCWISE_GRAPH_LEARNER_H_
#define ARCWISE_GRAPH_LEARNER_H_

#include <memory>

#include "dependency/two_stage_trainer.h"
#include "graph/settings.h"

namespace arcwise {

// The structured perceptron: decode a sentence, then reward the gold parts that were missed and
// punish the wrong ones. A second-order model learns from the candidates of the first-order one.
std::unique_ptr<HeadLearner> NewGraphLearner(const ParserJob& job, const GraphSettings& settings,
                                             const FeatureFile& features);

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_LEARNER_H_
