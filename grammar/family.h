#ifndef ARCWISE_GRAMMAR_FAMILY_H_
#define ARCWISE_GRAMMAR_FAMILY_H_

#include "model/family.h"

namespace arcwise {

// A probabilistic grammar that is read off a treebank (Charniak 1996; Johnson 1998).
const Family& GrammarFamily();

}  // namespace arcwise

#endif  // ARCWISE_GRAMMAR_FAMILY_H_
