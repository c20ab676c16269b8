#include "grammar/textbook_charts.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "grammar/chart.h"

namespace arcwise::cfg {
namespace {

class EarleyParser {
 public:
  EarleyParser(const Grammar& grammar, std::span<const int> input)
      : grammar_(grammar),
        input_(input),
        can_be_empty_(grammar.CanBeEmpty()),
        sets_(input.size() + 1),
        waiting_(input.size() + 1) {
    for (int rule = 0; rule < std::ssize(grammar.rules); ++rule)
      rules_[grammar.rules[rule].left].push_back(rule);
  }

  std::vector<std::vector<EarleyItem>> Run() && {
    for (const int rule : rules_[grammar_.start]) Add(0, {rule, 0, 0, kPredict});
    for (int place = 0; place < std::ssize(sets_); ++place) {
      for (size_t i = 0; i < sets_[place].size(); ++i)
        Process(place, sets_[place][i]);  // NOLINT(modernize-loop-convert): it grows.
    }
    return std::move(sets_);
  }

 private:
  using enum EarleyItem::Step;

  void Process(int place, EarleyItem item) {
    const Grammar::Rule& rule = grammar_.rules[item.rule];
    if (item.dot == rule.size) {
      for (const EarleyItem& other : waiting_[item.start][rule.left])
        Add(place, {other.rule, other.dot + 1, other.start, kComplete});
      return;
    }
    const int next = grammar_.RightOf(rule)[item.dot];
    if (grammar_.IsWord(next)) {
      if (place < std::ssize(input_) && input_[place] == next)
        Add(place + 1, {item.rule, item.dot + 1, item.start, kScan});
      return;
    }
    if (waiting_[place][next].empty()) {
      for (const int predicted : rules_[next]) Add(place, {predicted, 0, place, kPredict});
    }
    waiting_[place][next].push_back(item);
    if (can_be_empty_[next]) Add(place, {item.rule, item.dot + 1, item.start, kComplete});
  }

  void Add(int place, const EarleyItem& item) {
    if (seen_.emplace(place, item.rule, item.dot, item.start).second) sets_[place].push_back(item);
  }

  const Grammar& grammar_;
  std::span<const int> input_;
  std::vector<bool> can_be_empty_;
  std::map<int, std::vector<int>> rules_;
  std::vector<std::vector<EarleyItem>> sets_;
  std::vector<std::map<int, std::vector<EarleyItem>>> waiting_;
  std::set<std::tuple<int, int, int, int>> seen_;
};

}  // namespace

std::vector<std::vector<EarleyItem>> EarleySets(const Grammar& grammar,
                                                std::span<const int> input) {
  return EarleyParser(grammar, input).Run();
}

std::vector<std::vector<std::vector<int>>> CkyTable(const RuleTrie& trie,
                                                    std::span<const int> input) {
  std::vector<std::vector<std::vector<int>>> table;
  table.reserve(input.size());
  for (size_t start = 0; start < input.size(); ++start) table.emplace_back(input.size() - start);
  const auto note = [&](int symbol, int start, int end) {
    table[start][end - start - 1].push_back(symbol);
  };
  Chart(trie).Parse(input, {.keeps_every_edge = false, .predicts = false, .found = note});
  return table;
}

}  // namespace arcwise::cfg
