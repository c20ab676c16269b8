#include "dependency/labelling/lowerer.h"

#include <algorithm>

namespace arcwise {
namespace {

bool IsBelow(std::span<const int> heads, int word, int ancestor) {
  while (word != 0 && word != ancestor) word = heads[word];
  return word == ancestor;
}

}  // namespace

void Lowerer::Lower(const WordTable& words, std::span<Tree> trees, std::vector<Word>& suspects) {
  // Every choice is made in the projective tree, as in training.
  chosen_.clear();
  int indexed = -1;
  for (const auto [sentence, word] : suspects) {
    if (sentence != indexed) features_.Index(words, indexed = sentence, trees[sentence].heads);
    const std::span<const int> heads = features_.LowerHeads(word);
    for (const int head : heads) features_.AddArc(head, word, items_);
    candidates_.insert(candidates_.end(), heads.begin(), heads.end());
    counts_.push_back(static_cast<int>(heads.size()));
    if (items_.size() >= 8 * kGroupSize) ChooseHeads(words);
  }
  ChooseHeads(words);

  size_t moved = 0;
  for (size_t i = 0; i < suspects.size(); ++i) {
    const auto [sentence, word] = suspects[i];
    std::vector<int>& heads = trees[sentence].heads;
    // An earlier word may have moved under this one.
    if (chosen_[i] == heads[word] || IsBelow(heads, chosen_[i], word)) continue;
    heads[word] = chosen_[i];
    suspects[moved++] = suspects[i];
  }
  suspects.resize(moved);
}

void Lowerer::ChooseHeads(const WordTable& words) {
  // Most words that it learned from stay, which leaves the classifier too timid.
  constexpr float kEagerness = 10;
  model_.Score(words, items_, scores_);
  auto first = scores_.values.begin();
  for (const int count : counts_) {
    *first -= kEagerness;
    chosen_.push_back(candidates_[std::max_element(first, first + count) - scores_.values.begin()]);
    first += count;
  }
  items_.Clear();
  candidates_.clear();
  counts_.clear();
}

}  // namespace arcwise
