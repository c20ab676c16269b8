#include "labelling/labeller.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace arcwise {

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
  suspects_.clear();
  for (int first = 0, end = 0; first < std::ssize(trees); first = end) {
    for (int count = 0; end < std::ssize(trees) && count < kWordsAtOnce; ++end) {
      count += trees[end].length();
    }
    LabelSome(words, trees, first, end);
  }
  for (auto first = suspects_.begin(), end = first; first != suspects_.end(); first = end) {
    while (end != suspects_.end() && end->first == first->first) ++end;
    Lower(words, {first, end}, trees[first->first]);
  }
}

void Labeller::Worker::Weigh(const WordTable& words, std::span<Tree> trees,
                             std::span<Margins> margins) {
  const std::vector<Tree> unlabelled(trees.begin(), trees.end());
  Label(words, trees);
  for (int i = 0; i < std::ssize(trees); ++i) {
    items_.Clear();
    AddArcs(words, i, trees[i].heads);
    labeller_.labels_.Score(words, items_, scores_);
    for (int word = 1; word <= trees[i].length(); ++word) {
      const std::span<float> scores = scores_[word - 1];
      const int head = trees[i].heads[word];
      const float own =
          std::exchange(scores[LabelClasses::OfLabel(trees[i].labels[word])], -Margin::kUnrivalled);
      margins[i][word].label = own - scores[labeller_.classes_.Best(scores, head, false)];
      if (head != unlabelled[i].heads[word]) margins[i][word].head = 0;
    }
  }
}

void Labeller::Worker::AddArcs(const WordTable& words, int sentence, std::span<const int> heads) {
  features_.Index(words, sentence, heads);
  for (int word = 1; word < std::ssize(heads); ++word) features_.AddArc(heads[word], word, items_);
}

void Labeller::Worker::LabelSome(const WordTable& words, std::span<Tree> trees, int first,
                                 int end) {
  items_.Clear();
  for (int i = first; i < end; ++i) AddArcs(words, i, trees[i].heads);
  labeller_.labels_.Score(words, items_, scores_);

  // A closer look at words with less evidence than this would cost much time and gain little.
  constexpr float kLeastEvidence = 6;
  const LabelClasses& classes = labeller_.classes_;
  for (int i = first, item = 0; i < end; ++i) {
    for (int word = 1; word <= trees[i].length(); ++word) {
      const std::span<const float> scores = scores_[item++];
      const int head = trees[i].heads[word];
      const int best = classes.Best(scores, head, false);
      trees[i].labels[word] = LabelClasses::LabelOf(best);
      if (scores[LabelClasses::kLifted] > kLeastEvidence &&
          classes.MayBeLifted(scores, head, best)) {
        suspects_.emplace_back(i, word);
      }
    }
  }
}

void Labeller::Worker::Lower(const WordTable& words, std::span<const std::pair<int, int>> suspects,
                             Tree& tree) {
  // Every choice is made in the projective tree, as in training.
  const int sentence = suspects.front().first;
  projective_ = tree.heads;
  features_.Index(words, sentence, projective_);
  std::vector<int> moved;
  for (const auto& [same_sentence, word] : suspects) {
    const int best = BestHead(words, word);
    if (best == projective_[word]) continue;

    // An earlier word may have moved under this one.
    int ancestor = best;
    while (ancestor != 0 && ancestor != word) ancestor = tree.heads[ancestor];
    if (ancestor == word) continue;
    tree.heads[word] = best;
    moved.push_back(word);
  }
  if (moved.empty()) return;

  features_.Index(words, sentence, tree.heads);
  items_.Clear();
  for (const int word : moved) features_.AddArc(tree.heads[word], word, items_);
  labeller_.labels_.Score(words, items_, scores_);
  int item = 0;
  for (const int word : moved) {
    const int best = labeller_.classes_.Best(scores_[item++], tree.heads[word], false);
    tree.labels[word] = LabelClasses::LabelOf(best);
  }
}

int Labeller::Worker::BestHead(const WordTable& words, int word) {
  const std::vector<int> candidates = features_.LowerHeads(word);
  if (candidates.size() == 1) return candidates.front();
  items_.Clear();
  for (const int head : candidates) features_.AddArc(head, word, items_);
  labeller_.lowering_.Score(words, items_, scores_);

  // Most words that it learned from stay, which leaves the classifier too timid.
  constexpr float kEagerness = 10;
  scores_[0][0] -= kEagerness;
  return candidates[scores_.BestItem(items_.size())];
}

}  // namespace arcwise
