#ifndef ARCWISE_TEXT_TAGGING_MISSING_TAGS_H_
#define ARCWISE_TEXT_TAGGING_MISSING_TAGS_H_

#include <span>

#include "conll/sentence.h"

namespace arcwise {

// Where UPOS, XPOS or FEATS is blank in part of a treebank, a tagger would learn to leave it blank.
// This gives each cell that is missing, and not rightly empty, the commonest value among the most
// similar words that have the column. The text lies in the sentences that it is taken from. Returns
// the number of cells.
int FillMissingTags(std::span<Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_MISSING_TAGS_H_
