#include "dependency/tree_repair.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace arcwise {

bool TreeRepair::Obeys(const Sentence& sentence, const Tree& tree) {
  if (constraints_.empty()) return true;
  if (GatherDependents(tree)) return false;
  for (int word = 1; word <= tree.length(); ++word) {
    if (dependents_[word].count > 0 && IsLeaf(sentence, tree, word)) return false;
  }
  return true;
}

bool TreeRepair::GatherDependents(const Tree& tree) {
  dependents_.assign(tree.heads.size(), {});
  Constraints::LabelSet clashes = 0;
  for (int word = 1; word <= tree.length(); ++word) {
    Dependents& own = dependents_[tree.heads[word]];

    // Rivals are learnt among the dependents of words, and several roots are none.
    const Constraints::LabelSet rivals =
        tree.heads[word] == 0 ? 0 : own.labels & constraints_.RivalsOf(tree.labels[word]);
    if (rivals != 0) clashes |= own.contested |= rivals | constraints_.BitOf(tree.labels[word]);
    own.repeated |= own.labels & constraints_.BitOf(tree.labels[word]);
    own.labels |= constraints_.BitOf(tree.labels[word]);
    ++own.count;
  }
  return clashes != 0;
}

bool TreeRepair::IsLeaf(const Sentence& sentence, const Tree& tree, int word) const {
  return constraints_.IsLeafLabel(tree.labels[word]) ||
         constraints_.IsLeafTag(sentence.words[word - 1].coarse_tag());
}

void TreeRepair::Repair(const Sentence& sentence, Tree& tree, const LabelScorer& score) {
  const std::vector<int> moved = LiftFromLeaves(sentence, tree);
  if (tree.labels[1] == kNoLabel) return;
  if (!moved.empty()) {
    GatherDependents(tree);
    Score(tree, moved, score);
  }
  for (const auto [row, word] : std::views::enumerate(moved))
    tree.labels[word] = BestLabel(tree, word, static_cast<int>(row), [](int) { return true; });
  if (GatherDependents(tree)) SettleRivals(tree, score);
}

// Returns the words that have moved. A projective tree stays so.
std::vector<int> TreeRepair::LiftFromLeaves(const Sentence& sentence, Tree& tree) {
  const std::vector<int> before = tree.heads;
  std::vector<int>& heads = tree.heads;
  const auto words = std::views::iota(1, tree.length() + 1);
  const auto is_inner_leaf = [&](int word) {
    return word != 0 && heads[word] != 0 && IsLeaf(sentence, tree, word);
  };
  for (const int word : words) {
    int head = heads[word];
    while (is_inner_leaf(head)) head = heads[head];
    for (int step = word; step != head;) step = std::exchange(heads[step], head);
  }

  // A root that is a leaf gives way to its dependent with the most of its own, unless all have the
  // tags of leaves.
  GatherDependents(tree);
  std::vector<int> new_roots(heads.size());
  for (const int word : words) {
    const int head = heads[word];
    if (head == 0 || !IsLeaf(sentence, tree, head) ||
        constraints_.IsLeafTag(sentence.words[word - 1].coarse_tag()))
      continue;
    if (new_roots[head] == 0 || dependents_[word].count > dependents_[new_roots[head]].count)
      new_roots[head] = word;
  }
  for (const int word : words) {
    const int root = std::max(new_roots[word], new_roots[heads[word]]);
    if (root != 0) heads[word] = root == word ? 0 : root;
  }
  return words | std::views::filter([&](int word) { return heads[word] != before[word]; }) |
         std::ranges::to<std::vector>();
}

void TreeRepair::Score(const Tree& tree, std::span<const int> words, const LabelScorer& score) {
  scores_.clear();
  if (score) return score(tree, words, scores_);
  for (const int word : words) {
    for (int label = 0; label < scheme_.labels().size(); ++label)
      scores_.push_back(
          label == tree.labels[word]
              ? 1
              : (constraints_.IsLeafLabel(label)
                     ? -100
                     : -static_cast<float>(std::countr_zero(constraints_.BitOf(label)))));
  }
}

// The word's own label if no other will do.
int TreeRepair::BestLabel(const Tree& tree, int word, int row,
                          const std::function<bool(int)>& is_free) const {
  const auto scores =
      std::span(scores_).subspan(static_cast<size_t>(row) * scheme_.labels().size());
  int best = kNoLabel;
  for (int label = 0; label < scheme_.labels().size(); ++label) {
    if ((best == kNoLabel || scores[label] > scores[best]) &&
        scheme_.Allows(label, tree.heads[word] == 0) &&
        (dependents_[word].count == 0 || !constraints_.IsLeafLabel(label)) && is_free(label))
      best = label;
  }
  return best == kNoLabel ? tree.labels[word] : best;
}

void TreeRepair::SettleRivals(Tree& tree, const LabelScorer& score) {
  std::vector<int> words;
  for (int word = 1; word <= tree.length(); ++word) {
    if ((dependents_[tree.heads[word]].contested & constraints_.BitOf(tree.labels[word])) != 0)
      words.push_back(word);
  }
  Score(tree, words, score);

  // A subject may become a passive one, which fills the same place. A second subject is not made
  // right by a subtype that may stand beside the first.
  const auto next_best = [&](int row, Constraints::LabelSet taken) {
    const int own = tree.labels[words[row]];
    return BestLabel(tree, words[row], row, [&](int label) {
      const bool is_kin =
          TypeOfLabel(scheme_.labels()[label]) == TypeOfLabel(scheme_.labels()[own]);
      return (constraints_.RivalsOf(label) & taken) == 0 &&
             (!is_kin || (constraints_.RivalsOf(label) & constraints_.BitOf(own)) != 0);
    });
  };
  std::vector<std::pair<float, int>> losses;
  for (int row = 0; row < std::ssize(words); ++row) {
    const auto scores =
        std::span(scores_).subspan(static_cast<size_t>(row) * scheme_.labels().size());
    const int own = tree.labels[words[row]];
    const Dependents& all = dependents_[tree.heads[words[row]]];
    losses.emplace_back(
        scores[next_best(row, (all.labels & ~constraints_.BitOf(own)) | all.repeated)] -
            scores[own],
        row);
  }
  for (Dependents& own : dependents_) own.labels &= ~own.contested;
  std::ranges::sort(losses);
  for (const int row : losses | std::views::values) {
    int& label = tree.labels[words[row]];
    Constraints::LabelSet& taken = dependents_[tree.heads[words[row]]].labels;
    if ((constraints_.RivalsOf(label) & taken) != 0) label = next_best(row, taken);
    taken |= constraints_.BitOf(label);
  }
}

void DoubtMovedWords(const Tree& found, const Tree& tree, Margins& margins) {
  for (int word = 1; word <= tree.length(); ++word) {
    if (tree.heads[word] != found.heads[word]) margins[word].head = 0;
  }
}

}  // namespace arcwise
