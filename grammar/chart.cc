#include "grammar/chart.h"

#include <algorithm>
#include <ranges>

#include "base/error.h"

namespace arcwise::cfg {
namespace {

constexpr size_t kMostForestBytes = size_t{1} << 30;

size_t BytesOf(const Forest& forest) {
  return forest.nodes.size() * sizeof(Forest::Node) + forest.edges.size() * sizeof(Forest::Edge);
}

}  // namespace

Chart::Chart(const RuleTrie& trie)
    : trie_(trie),
      new_waiters_(trie.grammar.symbols()),
      rows_(trie.states.size(), kNone),
      symbol_nodes_(trie.grammar.symbols(), kNone),
      fitting_(trie.grammar.symbols()),
      wanted_(trie.grammar.symbols()) {}

Forest& Chart::Parse(std::span<const int> input, const Options& options) {
  const int length = static_cast<int>(input.size());
  options_ = &options;
  forest_ = trie_.empties;
  forest_.root = length == 0 ? trie_.empty_nodes[trie_.grammar.start] : kNone;
  waiters_.resize(std::max(waiters_.size(), input.size()));
  predicted_.resize(waiters_.size());
  items_.clear();

  for (reached_ = 0; reached_ < length; ++reached_) {
    options.poll();
    const int word = input[reached_];
    Predict(reached_, word);
    std::swap(items_, earlier_items_);
    FillColumn(reached_ + 1, word);
    if (!options.predicts || !std::ranges::all_of(items_, &std::vector<Item>::empty)) continue;
    std::swap(items_, earlier_items_);
    break;
  }
  if (reached_ < length) forest_.root = kNone;
  return forest_;
}

void Chart::Predict(int place, int word) {
  fitting_.Clear();
  if (word >= 0) fitting_.Add(word);
  fitting_.Close([&](int symbol) { return trie_.begun[symbol]; });

  wanted_.Clear();
  if (place == 0) wanted_.Add(trie_.grammar.start);
  for (const auto& [start, items] : std::views::enumerate(items_)) {
    double least = -std::numeric_limits<double>::infinity();
    for (const Item& item : items)
      least = std::max(least, forest_.nodes[item.node].score - options_->gap);
    for (const auto [node, state] : items) {
      const double score = forest_.nodes[node].score;
      if (score < least) continue;
      for (const auto [symbol, next] : trie_.moves[state]) {
        if (!fitting_.Has(symbol)) continue;
        new_waiters_[symbol].emplace_back(symbol, next, start, node, score);
        wanted_.Add(symbol);
      }
    }
  }
  auto awaited = wanted_.members() | std::ranges::to<std::vector>();
  std::ranges::sort(awaited);
  waiters_[place].clear();
  for (const int symbol : awaited) {
    waiters_[place].append_range(new_waiters_[symbol]);
    new_waiters_[symbol].clear();
  }

  const Grammar& grammar = trie_.grammar;
  wanted_.Close([&](int symbol) {
    return (grammar.IsWord(symbol) ? std::span<const int>() : trie_.beginners[symbol]) |
           std::views::take_while([&](int first) { return !grammar.IsWord(first); }) |
           std::views::filter([&](int first) { return fitting_.Has(first); });
  });
  predicted_[place].assign(grammar.nonterminals.size(), !options_->predicts);
  for (const int symbol : wanted_.members()) {
    if (!grammar.IsWord(symbol)) predicted_[place][symbol] = true;
  }
}

// Shorter spans come first, so each has all its parts by its turn.
void Chart::FillColumn(int end, int word) {
  items_.resize(end);
  for (std::vector<Item>& items : items_) items.clear();
  slots_.clear();
  if (word >= 0) {
    symbol_nodes_[word] = static_cast<int>(forest_.nodes.size());
    symbols_.push_back(word);
    forest_.nodes.push_back({.symbol = word, .word = end - 1, .score = 0});
  }
  for (int start = end - 1; start >= 0; --start) {
    CloseCell(start);
    Advance(start);
    if (start == 0) forest_.root = symbol_nodes_[trie_.grammar.start];
    for (const int symbol : symbols_) {
      if (options_->found && !trie_.grammar.IsWord(symbol)) options_->found(symbol, start, end);
      symbol_nodes_[symbol] = kNone;
    }
    symbols_.clear();
    if (BytesOf(forest_) > kMostForestBytes) break;
  }
  for (const Item& item : items_ | std::views::join) rows_[item.state] = kNone;
  if (BytesOf(forest_) <= kMostForestBytes) return;
  Fail("found so many ways to parse the first ", end, " words that they take over ",
       kMostForestBytes >> 20, " MB, which is the limit");
}

// Unit rules and empty symbols make nodes from others of the same span. One whose score rises is
// worked on again, but adds no edges then.
void Chart::CloseCell(int start) {
  work_.clear();
  for (const auto [node, state] : items_[start]) work_.emplace_back(node, state, true);
  for (const int word : symbols_) work_.emplace_back(symbol_nodes_[word], kNone, true);
  for (size_t i = 0; i < work_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [node, state, is_new] = work_[i];
    if (state == kNone) {
      for (const auto [next, before] : trie_.openings[forest_.nodes[node].symbol]) {
        if (predicted_[start][trie_.states[next].left])
          OfferItem(next, start, {before, node}, is_new);
      }
      continue;
    }
    for (const auto [symbol, next] : trie_.empty_moves[state])
      OfferItem(next, start, {node, trie_.empty_nodes[symbol]}, is_new);
    const auto [left, rule] = trie_.states[state];
    if (rule == kNone) continue;
    const bool is_first = symbol_nodes_[left] == kNone;
    const Forest::Parts parts = {.left = node, .rule = rule};
    if (Offer(symbol_nodes_[left], parts, forest_.ScoreOf(parts), is_new))
      work_.emplace_back(symbol_nodes_[left], kNone, is_first);
    forest_.nodes[symbol_nodes_[left]].symbol = left;
    if (is_first) symbols_.push_back(left);
  }
}

void Chart::OfferItem(int state, int start, const Forest::Parts& parts, bool is_new) {
  int& slot = SlotOf(state, start);
  const bool is_first = slot == kNone;
  if (Offer(slot, parts, forest_.ScoreOf(parts), is_new)) work_.emplace_back(slot, state, is_first);
  if (is_first) items_[start].emplace_back(slot, state);
}

void Chart::Advance(int start) {
  double least = -std::numeric_limits<double>::infinity();
  for (const int symbol : symbols_) {
    const Forest::Node& node = forest_.nodes[symbol_nodes_[symbol]];
    if (node.word == kNone) least = std::max(least, node.score - options_->gap);
  }
  for (const int symbol : symbols_) {
    const int right = symbol_nodes_[symbol];
    const double score = forest_.nodes[right].score;
    if (score < least) continue;
    for (const Waiter& waiter :
         std::ranges::equal_range(waiters_[start], symbol, {}, &Waiter::symbol)) {
      int& slot = SlotOf(waiter.state, waiter.start);
      if (slot == kNone) items_[waiter.start].emplace_back(forest_.nodes.size(), waiter.state);
      Offer(slot, {waiter.node, right}, waiter.score + score, true);
    }
  }
}

inline int& Chart::SlotOf(int state, int start) {
  if (rows_[state] == kNone) {
    rows_[state] = static_cast<int>(slots_.size());
    slots_.resize(slots_.size() + items_.size(), kNone);
  }
  return slots_[rows_[state] + start];
}

// Makes the node in `slot` if there is none. Returns whether these parts are its best so far.
inline bool Chart::Offer(int& slot, const Forest::Parts& parts, double score, bool is_new) {
  if (slot == kNone) {
    slot = static_cast<int>(forest_.nodes.size());
    forest_.nodes.emplace_back();
  }
  Forest::Node& node = forest_.nodes[slot];
  if (is_new && options_->keeps_every_edge)
    forest_.edges.emplace_back(
        parts, std::exchange(node.first_edge, static_cast<int>(forest_.edges.size())));
  if (score <= node.score) return false;
  node.score = score;
  node.best = parts;
  return true;
}

std::vector<int> Chart::Expected() {
  const Grammar& grammar = trie_.grammar;
  wanted_.Clear();
  if (reached_ == 0) wanted_.Add(grammar.start);
  for (const Item& item : items_ | std::views::join) {
    for (const RuleTrie::Move& move : trie_.moves[item.state]) wanted_.Add(move.symbol);
  }
  wanted_.Close([&](int symbol) {
    return grammar.IsWord(symbol) ? std::span<const int>() : trie_.beginners[symbol];
  });
  auto words = wanted_.members() |
               std::views::filter([&](int symbol) { return grammar.IsWord(symbol); }) |
               std::ranges::to<std::vector>();
  std::ranges::sort(words);
  return words;
}

}  // namespace arcwise::cfg
