#ifndef ARCWISE_CONLL_OLD_TREE_H_
#define ARCWISE_CONLL_OLD_TREE_H_

#include "conll/sentence.h"

namespace arcwise {

// Removes what describes a sentence's tree, apart from HEAD and DEPREL: phrases, DEPS, empty nodes,
// CoNLL-X's PHEAD and PDEPREL, and the confidences and the rank that an earlier parse gave it.
void RemoveOldTree(Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_OLD_TREE_H_
