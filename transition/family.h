#ifndef ARCWISE_TRANSITION_FAMILY_H_
#define ARCWISE_TRANSITION_FAMILY_H_

#include "model/family.h"

namespace arcwise {

// Transition-based parsers whose moves a perceptron chooses.
const Family& TransitionFamily();

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_FAMILY_H_
