#ifndef ARCWISE_TEXT_TOKENIZING_ABBREVIATIONS_H_
#define ARCWISE_TEXT_TOKENIZING_ABBREVIATIONS_H_

#include <span>
#include <vector>

#include "base/random.h"
#include "text/tokenizing/gold_text.h"
#include "text/tokenizing/tables.h"

namespace arcwise {

// Adds the treebank's own abbreviations, those that ICU lists for what seems to be its language,
// and the starts of its common words. The tables must have their habits.
void LearnAbbreviations(std::span<const GoldPassage> passages, TokenizerTables& tables);

// Copies of some passages, in which some words are cut short and get a full stop. A treebank has
// too few abbreviations to show what a new one looks like. For the same reason, some words that a
// symbol joins to the next get a digit, as in "x2/y".
std::vector<GoldPassage> WithNewAbbreviations(std::span<const GoldPassage> passages,
                                              const TokenizerTables& tables, Random& random);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_ABBREVIATIONS_H_
