#include "graph/candidates.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "conll/sentence.h"

namespace arcwise {

void Candidates::Choose(const ArcScores& scores,
                        std::initializer_list<std::span<const int>> required) {
  heads_.assign(scores.length() + 1, {kNoHead});
  head_counts_.assign(scores.length() + 1, 0);
  head_counts_[0] = 1;
  for (int word = 1; word <= length(); ++word) {
    const auto keep = [&](int head) {
      const std::span<const int> kept = HeadsOf(word);
      if (kept.size() < kHeadsPerWord && std::find(kept.begin(), kept.end(), head) == kept.end()) {
        heads_[word][head_counts_[word]++] = head;
      }
    };
    for (const std::span<const int> tree : required) keep(tree[word]);

    order_.clear();
    for (int head = 0; head <= length(); ++head) {
      if (head != word && scores[head, word] > ArcScores::kDropped) order_.push_back(head);
    }
    const auto best_end = order_.begin() + std::min<ptrdiff_t>(kHeadsPerWord, std::ssize(order_));
    std::partial_sort(order_.begin(), best_end, order_.end(), [&](int a, int b) {
      return std::pair(-scores[a, word], a) < std::pair(-scores[b, word], b);
    });
    std::for_each(order_.begin(), best_end, keep);
  }
  ListArcs();
}

void Candidates::ListArcs() {
  const auto side_of = [](int head, int word) { return 2 * head + (word > head ? 1 : 0); };
  side_starts_.assign(2 * heads_.size() + 1, 0);
  for (int word = 1; word <= length(); ++word) {
    for (const int head : HeadsOf(word)) ++side_starts_[side_of(head, word) + 1];
  }
  for (size_t side = 1; side < side_starts_.size(); ++side)
    side_starts_[side] += side_starts_[side - 1];

  // Words come from left to right: outward on the right of a head, and inward on its left.
  arcs_.resize(side_starts_.back());
  order_.assign(side_starts_.size(), 0);
  int siblings = 0;
  for (int word = 1; word <= length(); ++word) {
    int choice = 0;
    for (const int head : HeadsOf(word)) {
      const auto [begin, end] = ArcsToward(head, word);
      const int seen = order_[side_of(head, word)]++;
      const int inner = word > head ? seen : end - begin - 1 - seen;
      arcs_[begin + inner] = {head, word, choice++, inner, siblings};
      siblings += inner + 1;
    }
  }
  sibling_scores_.assign(siblings, 0);
}

}  // namespace arcwise
