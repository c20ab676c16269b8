#include <array>
#include <ranges>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"
#include "grammar/textbook_charts.h"
#include "io/text_input.h"
#include "library/grammar_parts.h"
#include "report/table.h"

namespace arcwise::v1 {

std::vector<int> Grammar::Parts::SymbolsOf(std::span<const std::string> words, int most) const {
  if (std::ssize(words) > most)
    Fail("found a sentence of ", words.size(), " words, and the limit is ", most);
  std::vector<int> symbols;
  for (const std::string& word : words) {
    CheckUtf8(word, "<words>", 1);
    symbols.push_back(trie.grammar.Find(word));
  }
  return symbols;
}

Grammar Grammar::Load(const std::filesystem::path& path, const std::string& encoding) {
  TextInput input(path, encoding);
  std::string text;
  while (text.size() <= cfg::kLongestGrammarBytes && input.AppendTo(text)) {
  }
  return Grammar(std::make_shared<const Parts>(cfg::Grammar::Read(text, input.name())));
}

Grammar Grammar::FromString(std::string_view rules) {
  return Grammar(std::make_shared<const Parts>(cfg::Grammar::Read(rules, "<grammar>")));
}

bool Grammar::has_probabilities() const { return parts_->trie.grammar.has_probabilities; }

GrammarFacts Grammar::Describe() const {
  const cfg::Grammar& grammar = parts_->trie.grammar;
  GrammarFacts facts = {grammar.NameOf(grammar.start), static_cast<int>(grammar.rules.size()),
                        grammar.nonterminals.size(), grammar.words.size()};
  std::vector<bool> has_rules(grammar.nonterminals.size());
  for (const cfg::Grammar::Rule& rule : grammar.rules) has_rules[rule.left] = true;
  for (const auto& [name, is_defined, is_reachable, can_finish] : std::views::zip(
           grammar.nonterminals.strings(), has_rules, grammar.IsReachable(), grammar.CanFinish())) {
    if (!is_defined) facts.undefined.push_back(name);
    if (is_defined && !is_reachable) facts.unreachable.push_back(name);
    if (is_defined && !can_finish) facts.unproductive.push_back(name);
  }
  return facts;
}

Charts Grammar::Trace(const std::vector<std::string>& words) const {
  constexpr std::array kSteps = {"predict", "scan", "complete"};
  const cfg::Grammar& grammar = parts_->trie.grammar;
  const std::vector<int> input = parts_->SymbolsOf(words, cfg::kLongestTracedSentence);
  Charts charts = {words, {}, {}};
  for (const auto& row : cfg::CkyTable(parts_->trie, input)) {
    charts.cky.emplace_back();
    for (const std::vector<int>& cell : row)
      charts.cky.back().emplace_back(std::from_range, cell | std::views::transform([&](int symbol) {
                                                        return grammar.NameOf(symbol);
                                                      }));
  }
  for (const std::vector<cfg::EarleyItem>& set : cfg::EarleySets(grammar, input)) {
    charts.earley.emplace_back();
    for (const auto& [rule, dot, start, step] : set)
      charts.earley.back().emplace_back(grammar.Text(grammar.rules[rule], dot), start,
                                        kSteps[std::to_underlying(step)]);
  }
  return charts;
}

std::string Charts::ToText() const {
  Table table = {.notes = {}, .columns = {{"start", "From"}}, .rows = {}};
  for (const auto& [start, word] : std::views::enumerate(words)) {
    table.columns.emplace_back("end", Concat(word, " ", start + 1));
    table.rows.emplace_back(start + 1, "").front() = int64_t{start};
    for (const std::vector<std::string>& cell : cky[start])
      table.rows.back().emplace_back(cell.empty() ? "·" : Join(cell, ","));
  }
  Table sets = {.notes = {},
                .columns = {{"set", "Set"}, {"item", "Item"}, {"start", "From"}, {"step", "Step"}},
                .rows = {}};
  for (const auto& [end, items] : std::views::enumerate(earley)) {
    std::string name = end == 0 ? "0" : Concat(end, " ", words[end - 1]);
    for (const auto& [rule, start, step] : items)
      sets.rows.push_back({std::exchange(name, ""), rule, int64_t{start}, step});
  }
  return Concat("CKY table\n", table.ToText(), "\nEarley's item sets\n", sets.ToText());
}

}  // namespace arcwise::v1
