#ifndef ARCWISE_GRAPH_FAMILY_H_
#define ARCWISE_GRAPH_FAMILY_H_

#include "model/family.h"

namespace arcwise {

// Graph-based parsers whose arcs a perceptron scores.
const Family& GraphFamily();

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_FAMILY_H_
