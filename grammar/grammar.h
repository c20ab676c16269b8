#ifndef ARCWISE_GRAMMAR_GRAMMAR_H_
#define ARCWISE_GRAMMAR_GRAMMAR_H_

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/vocabulary.h"

namespace arcwise::cfg {

inline constexpr int kMostRules = 1'000'000;
inline constexpr size_t kLongestGrammarBytes = size_t{64} << 20;

// A context-free grammar as it was written. A symbol is a number: the nonterminals come first, and
// then the words.
struct Grammar {
  struct Rule {
    int left;
    int first;  // Where its right side lies in `sides`.
    int size;
    int line;
    double probability;  // 1 if the grammar has none.
  };

  // Reads NLTK's notation, which docs/grammars.md describes. Fails with the line and the cause.
  static Grammar Read(std::string_view text, const std::string& name);

  int symbols() const { return nonterminals.size() + words.size(); }
  bool IsWord(int symbol) const { return symbol >= nonterminals.size(); }
  const std::string& NameOf(int symbol) const {
    return IsWord(symbol) ? words[symbol - nonterminals.size()] : nonterminals[symbol];
  }
  std::span<const int> RightOf(const Rule& rule) const {
    return std::span(sides).subspan(rule.first, rule.size);
  }

  // The symbol of a word or else, if the grammar has such classes, of its class among unknown
  // words. Negative if there is neither.
  int Find(std::string_view word) const;

  // In the notation. A dot goes before the symbol at the index `dot`, if that is given.
  std::string Text(int symbol) const;
  std::string Text(const Rule& rule, int dot = -1) const;

  // For each nonterminal, whether it can derive some words, or no words.
  std::vector<bool> CanFinish() const { return Derives(true); }
  std::vector<bool> CanBeEmpty() const { return Derives(false); }
  std::vector<bool> IsReachable() const;

  Vocabulary nonterminals;
  Vocabulary words;
  std::vector<Rule> rules;
  std::vector<int> sides;
  int start = 0;
  bool has_probabilities = false;

 private:
  std::vector<bool> Derives(bool with_words) const;
};

// A word in quotes. Empty if the notation cannot hold it.
std::string QuoteWord(std::string_view word);

// The words that stand for one that a grammar lacks, the most specific first: "Zorbing" gives
// "<unk-capital-ng>", "<unk-capital>" and "<unk>".
std::array<std::string, 3> ClassesOf(std::string_view word);

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_GRAMMAR_H_
