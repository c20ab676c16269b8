#ifndef ARCWISE_GRAMMAR_TEXTBOOK_CHARTS_H_
#define ARCWISE_GRAMMAR_TEXTBOOK_CHARTS_H_

#include <span>
#include <string>
#include <vector>

#include "grammar/rule_trie.h"

namespace arcwise::cfg {

inline constexpr int kLongestTracedSentence = 40;

// A rule, how much of it has been found, and where it began.
struct EarleyItem {
  enum class Step { kPredict, kScan, kComplete };

  int rule;
  int dot;
  int start;
  Step step;
};

// The item sets of Earley's algorithm as a textbook has it: slow, and with every prediction. There
// is one before each word, and one at the end.
std::vector<std::vector<EarleyItem>> EarleySets(const Grammar& grammar, std::span<const int> input);

// For each start and each length from 1, the nonterminals that derive those words.
std::vector<std::vector<std::vector<int>>> CkyTable(const RuleTrie& trie,
                                                    std::span<const int> input);

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_TEXTBOOK_CHARTS_H_
