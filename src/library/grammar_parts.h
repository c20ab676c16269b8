#ifndef ARCWISE_LIBRARY_GRAMMAR_PARTS_H_
#define ARCWISE_LIBRARY_GRAMMAR_PARTS_H_

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "arcwise/grammar.h"
#include "grammar/chart.h"

namespace arcwise {

struct v1::Grammar::Parts {
  explicit Parts(cfg::Grammar grammar) : trie(std::move(grammar)) {}

  // The symbol of each word. Fails if there are over `most` words.
  std::vector<int> SymbolsOf(std::span<const std::string> words, int most) const;

  // Lends a chart to `use`. One that an exception leaves half filled is not lent again.
  void WithChart(const std::function<void(cfg::Chart&)>& use) const;

  cfg::RuleTrie trie;
  mutable std::mutex mutex;
  mutable std::vector<std::unique_ptr<cfg::Chart>> idle_charts;
};

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_GRAMMAR_PARTS_H_
