#ifndef ARCWISE_TEXT_TOKENIZING_LINE_ENDS_H_
#define ARCWISE_TEXT_TOKENIZING_LINE_ENDS_H_

#include <span>

#include "text/tokenizing/token_features.h"

namespace arcwise {

// Treebanks have no line breaks to learn from, so these are rules. They end a heading or an item
// of a list at its line, and leave alone a line that was broken only because it was full.
//
// `features` has indexed the tokens of a passage, and each has a score for a sentence to end after
// it. Where the layout decides, that becomes huge or, after the number of an item, hugely negative.
void EndAtLines(std::span<const Token> tokens, const TokenFeatures& features,
                std::span<float> scores);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_LINE_ENDS_H_
