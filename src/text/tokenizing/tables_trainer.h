#ifndef ARCWISE_TEXT_TOKENIZING_TABLES_TRAINER_H_
#define ARCWISE_TEXT_TOKENIZING_TABLES_TRAINER_H_

#include <span>

#include "text/tokenizing/gold_text.h"
#include "text/tokenizing/tokenizer.h"

namespace arcwise {

// Gathers by counting all that a tokeniser knows apart from its weights, and adds it to `tables`.
// What those have keeps its number, so that weights learned with them still hold.
void LearnTokenizerTables(std::span<const GoldPassage> passages, TokenizerTables& tables);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TABLES_TRAINER_H_
