#ifndef ARCWISE_TRANSITION_MOVE_FINDER_H_
#define ARCWISE_TRANSITION_MOVE_FINDER_H_

#include <memory>

#include "dependency/two_stage.h"
#include "transition/settings.h"

namespace arcwise {

// The first stage of a trained transition-based perceptron.
std::unique_ptr<HeadFinder> LoadMoveFinder(const Archive& archive,
                                           const TransitionSettings& settings, const Scheme& scheme,
                                           const FeatureFile& features);

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_MOVE_FINDER_H_
