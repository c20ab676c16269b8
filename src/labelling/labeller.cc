#include "labelling/labeller.h"

#include <algorithm>
#include <limits>

namespace arcwise {

static_assert(LabelClasses::kLifted - 1 == kNoLabel, "a lifted word is one without a label");

LabelClasses::LabelClasses(const Scheme& scheme, bool lowers) : lowers_(lowers) {
  for (const bool from_root : {false, true}) {
    auto& [labels_only, with_lifted] = biases_[from_root ? 1 : 0];
    labels_only.assign(WeightTable::Stride(Count(scheme)), -std::numeric_limits<float>::infinity());
    for (int label = 0; label < scheme.labels().size(); ++label) {
      if (scheme.Allows(label, from_root)) labels_only[OfLabel(label)] = 0;
    }
    with_lifted = labels_only;
    if (lowers && !(from_root && scheme.single_root())) with_lifted[kLifted] = 0;
  }
}

Labeller::Labeller(const Archive& archive, const FeatureFile& features, const Scheme& scheme)
    : classes_(scheme, archive.Int("labels/lowers", 0, 1) == 1),
      labels_(features[LabelNotation()], LabelClasses::Count(scheme), archive, "labels"),
      lowering_(features[LoweringNotation()], 1, archive, "lowering") {}

void Labeller::Worker::Label(const WordTable& words, std::span<Tree> trees) {
  // Enough words to fill the groups, and few enough that their scores stay in the cache.
  constexpr int kWordsAtOnce = 96;
  for (int first = 0, end = 0; first < std::ssize(trees); first = end) {
    for (int count = 0; end < std::ssize(trees) && count < kWordsAtOnce; ++end) {
      count += trees[end].length();
    }
    LabelSome(words, trees, first, end);
  }
  for (int i = 0; i < std::ssize(trees); ++i) {
    const std::vector<int>& labels = trees[i].labels;
    if (std::find(labels.begin() + 1, labels.end(), kNoLabel) != labels.end()) {
      Lower(words, i, trees[i]);
    }
  }
}

void Labeller::Worker::LabelSome(const WordTable& words, std::span<Tree> trees, int first,
                                 int end) {
  items_.Clear();
  for (int i = first; i < end; ++i) {
    const std::vector<int>& heads = trees[i].heads;
    features_.Index(words, i, heads);
    for (int word = 1; word < std::ssize(heads); ++word)
      features_.AddArc(heads[word], word, items_);
  }
  labeller_.labels_.Score(words, items_, scores_);
  int item = 0;
  for (Tree& tree : trees.subspan(first, end - first)) {
    for (int word = 1; word <= tree.length(); ++word) {
      const int best = labeller_.classes_.Screen(scores_[item++], tree.heads[word]);
      tree.labels[word] = LabelClasses::LabelOf(best);
    }
  }
}

void Labeller::Worker::Lower(const WordTable& words, int sentence, Tree& tree) {
  // Every choice is made in the projective tree, as in training.
  const std::vector<int> projective = tree.heads;
  features_.Index(words, sentence, projective);
  std::vector<int> suspects;
  for (int word = 1; word <= tree.length(); ++word) {
    if (tree.labels[word] != kNoLabel) continue;
    suspects.push_back(word);
    const std::vector<int> candidates = features_.LowerHeads(word);
    if (candidates.size() == 1) continue;
    items_.Clear();
    for (const int head : candidates) features_.AddArc(head, word, items_);
    labeller_.lowering_.Score(words, items_, scores_);
    // Most words that it learned from stay, which leaves the classifier too timid.
    constexpr float kEagerness = 10;
    scores_[0][0] -= kEagerness;
    const int best = candidates[scores_.BestItem(items_.size())];

    // An earlier word may have moved under this one.
    int ancestor = best;
    while (ancestor != 0 && ancestor != word) ancestor = tree.heads[ancestor];
    if (ancestor == 0) tree.heads[word] = best;
  }

  features_.Index(words, sentence, tree.heads);
  items_.Clear();
  for (const int word : suspects) features_.AddArc(tree.heads[word], word, items_);
  labeller_.labels_.Score(words, items_, scores_);
  int item = 0;
  for (const int word : suspects) {
    const int best = labeller_.classes_.Best(scores_[item++], tree.heads[word], false);
    tree.labels[word] = LabelClasses::LabelOf(best);
  }
}

}  // namespace arcwise
