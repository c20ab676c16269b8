#include "grammar/trees.h"

#include <algorithm>

#include "base/error.h"

namespace arcwise::cfg {
namespace {

using Choice = TreeRanking::Choice;

// choose(node, rank) says how that tree of the node is made.
template <typename Choose>
Derivation Unfold(const Forest& forest, uint64_t rank, Choose choose) {
  // Empty rules can double the size of a tree again and again.
  constexpr size_t kMostMarks = 10'000'000;
  constexpr int kEnd = -2;
  Derivation tree;
  for (std::vector<std::pair<int, uint64_t>> stack = {{forest.root, rank}}; !stack.empty();) {
    const auto [index, own_rank] = stack.back();
    stack.pop_back();
    if (index == kEnd) tree.marks.emplace_back(kNone);
    if (index < 0) continue;
    const Forest::Node& node = forest.nodes[index];
    if (node.symbol != kNone) tree.marks.emplace_back(node.symbol, node.word);
    if (node.word != kNone) continue;
    if (tree.marks.size() > kMostMarks)
      Fail("found a tree of over ", kMostMarks / 2, " nodes, which is the limit");
    const Choice choice = choose(index, own_rank);
    tree.score += forest.WeightOf(choice.parts);
    stack.emplace_back(node.symbol != kNone ? kEnd : choice.parts.right, choice.right);
    stack.emplace_back(choice.parts.left, choice.left);
  }
  return tree;
}

constexpr uint64_t kEndless = uint64_t{1} << 62;

uint64_t CountOf(std::span<const uint64_t> counts, int node) {
  return node == kNone ? 1 : counts[node];
}

uint64_t CountOf(std::span<const uint64_t> counts, const Forest::Parts& parts) {
  uint64_t product = 0;
  return __builtin_mul_overflow(CountOf(counts, parts.left), CountOf(counts, parts.right), &product)
             ? kEndless
             : std::min(product, kEndless);
}

}  // namespace

Derivation BestTree(const Forest& forest) {
  return Unfold(forest, 0, [&](int node, uint64_t) { return Choice{forest.nodes[node].best}; });
}

TreeList::TreeList(const Forest& forest) : forest_(forest), counts_(forest.nodes.size()) {
  forest.ForEachGroup({&forest.root, 1}, [&](std::span<const int> group) {
    uint64_t& count = counts_[group[0]];
    count = forest.nodes[group[0]].word != kNone ? 1 : 0;
    forest.ForEachEdge(group[0], [&](const Forest::Parts& parts) {
      count = std::min(count + CountOf(counts_, parts), kEndless);
    });
  });
}

std::optional<Derivation> TreeList::Next() {
  if (forest_.root == kNone || next_ == counts_[forest_.root]) return std::nullopt;
  return Unfold(forest_, next_++, [&](int node, uint64_t rank) {
    const Forest::Edge* edge = &forest_.edges[forest_.nodes[node].first_edge];
    for (; rank >= CountOf(counts_, edge->parts); edge = &forest_.edges[edge->next])
      rank -= CountOf(counts_, edge->parts);
    const uint64_t rights = CountOf(counts_, edge->parts.right);
    return Choice{edge->parts, rank / rights, rank % rights};
  });
}

TreeRanking::Ranks& TreeRanking::RanksOf(int node) {
  const auto [entry, is_new] = ranks_.try_emplace(node);
  Ranks& ranks = entry->second;
  if (!is_new) return ranks;
  ranks.found.push_back({.parts = node == kNone ? Forest::Parts() : forest_.nodes[node].best,
                         .score = forest_.ScoreOf(node)});
  ranks.is_complete = node == kNone || forest_.nodes[node].word != kNone;
  if (ranks.is_complete) return ranks;
  forest_.ForEachEdge(node, [&](const Forest::Parts& parts) {
    if (parts != ranks.found[0].parts)
      ranks.candidates.push({.parts = parts, .score = forest_.ScoreOf(parts)});
  });
  return ranks;
}

// Whether it is not yet known if the node has a tree of this rank.
bool TreeRanking::IsOpen(int node, uint64_t rank) {
  const Ranks& ranks = RanksOf(node);
  return rank >= ranks.found.size() && !ranks.is_complete;
}

// The rivals for a node's next tree are its last one with the next tree of either part.
void TreeRanking::Find(int node, uint64_t rank) {
  for (std::vector<int> stack(IsOpen(node, rank) ? 1 : 0, node); !stack.empty();) {
    Ranks& ranks = RanksOf(stack.back());
    const Choice last = ranks.found.back();
    const auto [left, right, rule] = last.parts;
    const bool varies_left = last.right == 0;  // So that no pair of ranks comes up twice.
    if (const bool needs_right = IsOpen(right, last.right + 1);
        needs_right || (varies_left && IsOpen(left, last.left + 1))) {
      stack.push_back(needs_right ? right : left);
      continue;
    }
    const auto offer = [&](uint64_t left_rank, uint64_t right_rank) {
      const std::vector<Choice>& lefts = RanksOf(left).found;
      const std::vector<Choice>& rights = RanksOf(right).found;
      if (left_rank >= lefts.size() || right_rank >= rights.size()) return;
      ranks.candidates.emplace(
          last.parts, left_rank, right_rank,
          lefts[left_rank].score + rights[right_rank].score + forest_.WeightOf(last.parts));
    };
    offer(last.left, last.right + 1);
    if (varies_left) offer(last.left + 1, 0);
    stack.pop_back();
    ranks.is_complete = ranks.candidates.empty();
    if (ranks.is_complete) continue;
    ranks.found.push_back(ranks.candidates.top());
    ranks.candidates.pop();
  }
}

std::optional<Derivation> TreeRanking::Next() {
  if (forest_.root == kNone) return std::nullopt;
  Find(forest_.root, next_);
  if (next_ == RanksOf(forest_.root).found.size()) return std::nullopt;
  return Unfold(forest_, next_++,
                [&](int node, uint64_t rank) { return RanksOf(node).found[rank]; });
}

}  // namespace arcwise::cfg
