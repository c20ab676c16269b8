#include "grammar/rule_trie.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "absl/container/flat_hash_map.h"

namespace arcwise::cfg {

RuleTrie::RuleTrie(Grammar source)
    : grammar(std::move(source)), empty_nodes(grammar.nonterminals.size(), kNone) {
  std::vector<std::pair<int, Move>> all = AddRules();
  moves = {static_cast<int>(states.size()), all};
  for (const auto& [symbol, can_be_empty] : std::views::enumerate(grammar.CanBeEmpty())) {
    if (!can_be_empty) continue;
    empty_nodes[symbol] = static_cast<int>(empties.nodes.size());
    empties.nodes.push_back({.symbol = static_cast<int>(symbol)});
  }
  std::erase_if(all, [&](const auto& entry) {
    return grammar.IsWord(entry.second.symbol) || empty_nodes[entry.second.symbol] == kNone;
  });
  empty_moves = {static_cast<int>(states.size()), all};
  AddOpenings();
  empties.weights = weights;
  ScoreEmpties();
}

std::vector<std::pair<int, RuleTrie::Move>> RuleTrie::AddRules() {
  // A cycle must cost something, or there would be no best tree.
  constexpr double kHighestWeight = -1e-13;
  constexpr double kLowestWeight = -1e4;  // For a probability of 0, whose trees are still parses.
  for (int symbol = 0; symbol < grammar.nonterminals.size(); ++symbol) states.emplace_back(symbol);
  const std::vector<bool> can_finish = grammar.CanFinish();
  std::vector<std::pair<int, Move>> all;
  absl::flat_hash_map<std::pair<int, int>, int> next;
  next.reserve(grammar.sides.size());
  weights.resize(grammar.rules.size());
  for (const auto& [index, rule] : std::views::enumerate(grammar.rules)) {
    const std::span<const int> right = grammar.RightOf(rule);
    if (!std::ranges::all_of(
            right, [&](int symbol) { return grammar.IsWord(symbol) || can_finish[symbol]; }))
      continue;
    int state = rule.left;
    for (const int symbol : right) {
      const auto [entry, is_new] = next.try_emplace({state, symbol}, states.size());
      if (is_new) {
        all.emplace_back(state, Move{symbol, entry->second});
        states.emplace_back(rule.left);
      }
      state = entry->second;
    }
    if (states[state].rule == kNone) states[state].rule = static_cast<int>(index);
    weights[states[state].rule] += rule.probability;
  }
  for (double& weight : weights)
    weight = grammar.has_probabilities ? std::clamp(std::log(weight), kLowestWeight, kHighestWeight)
                                       : -1;
  return all;
}

void RuleTrie::AddOpenings() {
  const auto add_edge = [&](int node, Forest::Parts parts) {
    empties.edges.emplace_back(parts, std::exchange(empties.nodes[node].first_edge,
                                                    static_cast<int>(empties.edges.size())));
  };
  std::vector<Opening> before_words;
  before_words.reserve(grammar.nonterminals.size());
  for (int root = 0; root < grammar.nonterminals.size(); ++root)
    before_words.emplace_back(root, kNone);
  std::vector<std::pair<int, Opening>> all;
  std::vector<std::pair<int, int>> corners;
  for (size_t i = 0; i < before_words.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [state, node] = before_words[i];
    const auto [left, rule] = states[state];
    if (rule != kNone) add_edge(empty_nodes[left], {.left = node, .rule = rule});
    for (const auto [symbol, next] : moves[state]) {
      all.emplace_back(symbol, Opening{next, node});
      corners.emplace_back(symbol, left);
    }
    for (const auto [symbol, next] : empty_moves[state]) {
      before_words.emplace_back(next, static_cast<int>(empties.nodes.size()));
      empties.nodes.emplace_back();
      add_edge(before_words.back().before, {node, empty_nodes[symbol]});
    }
  }
  openings = {grammar.symbols(), all};
  begun = {grammar.symbols(), corners};
  corners.clear();
  for (int symbol = 0; symbol < grammar.symbols(); ++symbol) {
    for (const int left : begun[symbol]) corners.emplace_back(left, symbol);
  }
  beginners = {grammar.nonterminals.size(), corners};
}

void RuleTrie::ScoreEmpties() {
  const auto improve = [&](int index) {
    Forest::Node& node = empties.nodes[index];
    const double before = node.score;
    empties.ForEachEdge(index, [&](const Forest::Parts& parts) {
      if (empties.ScoreOf(parts) <= node.score) return;
      node.score = empties.ScoreOf(parts);
      node.best = parts;
    });
    return node.score > before;
  };
  const auto all =
      std::views::iota(0, static_cast<int>(empties.nodes.size())) | std::ranges::to<std::vector>();
  empties.ForEachGroup(all, [&](std::span<const int> group) {
    while (std::ranges::count_if(group | std::views::reverse, improve) > 0) {
    }
  });
}

}  // namespace arcwise::cfg
