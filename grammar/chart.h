#ifndef ARCWISE_GRAMMAR_CHART_H_
#define ARCWISE_GRAMMAR_CHART_H_

#include <functional>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "grammar/rule_trie.h"

namespace arcwise::cfg {

inline constexpr int kLongestGrammarSentence = 500;

// Builds forests by Earley's algorithm (1970), for one thread. Predictions are no items, but a set
// of nonterminals at each place: those that are wanted there and can begin with the next word.
// Empty symbols are passed over at once (Aycock & Horspool 2002). O(n^3) at worst.
class Chart {
 public:
  struct Options {
    bool keeps_every_edge = true;  // Otherwise the forest holds only the best tree.
    bool predicts = true;          // Otherwise it finds every phrase, as CKY does.

    // Over the same words, it drops what scores this far behind the best.
    double gap = std::numeric_limits<double>::infinity();

    // Hears of each nonterminal that is found.
    std::function<void(int symbol, int start, int end)> found = {};
    std::function<void()> poll = [] {};
  };

  // The trie outlives the chart and its forests.
  explicit Chart(const RuleTrie& trie);

  // There is a symbol for each word: its own, its tag, or a negative number for an unknown one. The
  // result lasts until the next call. Fails if it would take over a gigabyte.
  Forest& Parse(std::span<const int> input, const Options& options);

  // If there was no parse: the number of words that some rule could take, and the words that might
  // have come next.
  int reached() const { return reached_; }
  std::vector<int> Expected();

 private:
  // The start of a rule, up to the present end.
  struct Item {
    int node;
    int state;
  };

  // An item that would go on to a state, with a symbol that starts at its end.
  struct Waiter {
    int symbol;
    int state;
    int start;
    int node;
    double score;
  };

  // A node of the present span whose consequences are yet to be drawn.
  struct Work {
    int node;
    int state;  // kNone for a symbol.
    bool is_new;
  };

  void Predict(int place, int word);
  void FillColumn(int end, int word);
  void CloseCell(int start);
  void Advance(int start);
  int& SlotOf(int state, int start);
  bool Offer(int& slot, const Forest::Parts& parts, double score, bool is_new);
  void OfferItem(int state, int start, const Forest::Parts& parts, bool is_new);

  const RuleTrie& trie_;
  const Options* options_ = nullptr;
  Forest forest_;
  int reached_ = 0;

  // By place.
  std::vector<std::vector<Waiter>> waiters_;  // Sorted by symbol.
  std::vector<std::vector<bool>> predicted_;

  std::vector<std::vector<Waiter>> new_waiters_;  // By symbol, while a place is predicted.

  // Of the present end, by start.
  std::vector<std::vector<Item>> items_;
  std::vector<std::vector<Item>> earlier_items_;
  std::vector<int> rows_;  // For each state that has items, where their nodes lie in `slots_`.
  std::vector<int> slots_;

  // Of the present span.
  std::vector<int> symbol_nodes_;
  std::vector<int> symbols_;
  std::vector<Work> work_;

  SymbolSet fitting_;
  SymbolSet wanted_;
};

}  // namespace arcwise::cfg

#endif  // ARCWISE_GRAMMAR_CHART_H_
