#ifndef ARCWISE_LIBRARY_GRAMMAR_PARTS_H_
#define ARCWISE_LIBRARY_GRAMMAR_PARTS_H_

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "arcwise/grammar.h"
#include "base/pool.h"
#include "grammar/chart.h"

namespace arcwise {

struct v1::Grammar::Parts {
  explicit Parts(cfg::Grammar grammar) : trie(std::move(grammar)) {}

  // The symbol of each word. Fails if there are over `most` words.
  std::vector<int> SymbolsOf(std::span<const std::string> words, int most) const;

  void WithChart(const std::function<void(cfg::Chart&)>& use) const {
    charts.Lend([&] { return std::make_unique<cfg::Chart>(trie); }, use);
  }

  cfg::RuleTrie trie;
  Pool<cfg::Chart> charts;
};

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_GRAMMAR_PARTS_H_
