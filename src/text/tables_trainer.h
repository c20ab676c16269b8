#ifndef ARCWISE_TEXT_TABLES_TRAINER_H_
#define ARCWISE_TEXT_TABLES_TRAINER_H_

#include <span>

#include "text/gold_text.h"
#include "text/tokenizer.h"

namespace arcwise {

// Gathers by counting all that a tokeniser knows apart from its weights.
TokenizerTables LearnTokenizerTables(std::span<const GoldPassage> passages);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TABLES_TRAINER_H_
