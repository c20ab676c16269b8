#ifndef ARCWISE_GRAMMAR_RULE_TRIE_H_
#define ARCWISE_GRAMMAR_RULE_TRIE_H_

#include <vector>

#include "grammar/forest.h"
#include "grammar/grammar.h"
#include "grammar/lists.h"

namespace arcwise::cfg {

// A grammar, arranged for parsing. The rules of a nonterminal share the states of a trie for as
// long as they begin alike. Rules that can be in no parse are left out, and two that are the same
// are one.
struct RuleTrie {
  struct State {
    int left;          // The nonterminal.
    int rule = kNone;  // That ends here.
  };

  struct Move {
    int symbol;
    int state;
  };

  // A state that a symbol leads to with no words before it.
  struct Opening {
    int state;
    int before;  // The node in `empties` for any empty symbols before it.
  };

  explicit RuleTrie(Grammar source);
  RuleTrie(const RuleTrie&) = delete;

  Grammar grammar;

  // By rule: the logarithm of its probability or else -1, so that the smallest tree is the best.
  std::vector<double> weights;

  std::vector<State> states;  // The first are the roots, by nonterminal.
  Lists<Move> moves;          // By state.
  Lists<Move> empty_moves;    // Those of them whose symbol can be empty.
  Lists<Opening> openings;    // By symbol.
  Lists<int> beginners;       // By nonterminal: the symbols that can begin it, nonterminals first.
  Lists<int> begun;           // By symbol: the nonterminals that it can begin.

  // The trees of no words, with which every forest starts, and each nonterminal's node among them.
  Forest empties;
  std::vector<int> empty_nodes;

 private:
  std::vector<std::pair<int, Move>> AddRules();
  void AddOpenings();
  void ScoreEmpties();
};

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_RULE_TRIE_H_
