#include "dependency/labelling/labeller.h"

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
    : label_count_(scheme.labels().size()),
      classes_(scheme, archive.Int("labels/lowers", 0, 1) == 1),
      sure_(archive, label_count_),
      labels_(features[LabelNotation()], LabelClasses::Count(scheme), archive, "labels"),
      lowering_(features[LoweringNotation()], 1, archive, "lowering") {}

void Labeller::Worker::Label(const WordTable& words, std::span<Tree> trees,
                             std::span<Margins> margins) {
  // Enough words to fill the groups, and few enough that their scores stay in the cache.
  constexpr int kWordsAtOnce = 64;
  items_.Clear();
  queued_.clear();
  suspects_.clear();
  for (int i = 0; i < std::ssize(trees); ++i) {
    AddArcs(words, i, trees[i]);
    if (items_.size() >= kWordsAtOnce) LabelQueued(words, trees, margins);
  }
  LabelQueued(words, trees, margins);

  lowerer_.Lower(words, trees, suspects_);
  queued_.swap(suspects_);
  int indexed = -1;
  for (const auto [sentence, word] : queued_) {
    if (sentence != indexed) features_.Index(words, indexed = sentence, trees[sentence].heads);
    features_.AddArc(trees[sentence].heads[word], word, items_);
  }
  LabelQueued(words, trees, margins);
}

void Labeller::Worker::ScoreAgain(const WordTable& words, int sentence, const Tree& tree,
                                  std::span<const int> some, std::vector<float>& scores) {
  items_.Clear();
  features_.Index(words, sentence, tree.heads);
  for (const int word : some) features_.AddArc(tree.heads[word], word, items_);
  labeller_.labels_.Score(words, items_, scores_);
  for (int item = 0; item < items_.size(); ++item)
    scores.append_range(scores_[item].subspan(LabelClasses::OfLabel(0), labeller_.label_count_));
}

// Whether a label is sure is hard to predict, so the others are first listed without a branch.
void Labeller::Worker::AddArcs(const WordTable& words, int sentence, Tree& tree) {
  features_.Index(words, sentence, tree.heads);
  const size_t first = queued_.size();
  size_t end = first;
  queued_.resize(first + tree.length());
  for (int word = 1; word <= tree.length(); ++word) {
    tree.labels[word] = labeller_.sure_.Find(features_, word);
    queued_[end] = {sentence, word};
    end += size_t{tree.labels[word] == kNoLabel};
  }
  queued_.resize(end);
  for (const Lowerer::Word queued : std::span(queued_).subspan(first))
    features_.AddArc(tree.heads[queued.position], queued.position, items_);
}

void Labeller::Worker::LabelQueued(const WordTable& words, std::span<Tree> trees,
                                   std::span<Margins> margins) {
  // A closer look at words with less evidence than this would cost much time and gain little.
  constexpr float kLeastEvidence = 6;
  const LabelClasses& classes = labeller_.classes_;
  labeller_.labels_.Score(words, items_, scores_);
  for (int item = 0; item < items_.size(); ++item) {
    const auto [sentence, word] = queued_[item];
    const std::span<float> scores = scores_[item];
    const int head = trees[sentence].heads[word];
    const int best = classes.Best(scores, head, false);
    trees[sentence].labels[word] = LabelClasses::LabelOf(best);
    if (scores[LabelClasses::kLifted] > kLeastEvidence && classes.MayBeLifted(scores, head, best))
      suspects_.push_back(queued_[item]);
    if (margins.empty()) continue;
    const float own = std::exchange(scores[best], -Margin::kUnrivalled);
    margins[sentence][word].label = own - scores[classes.Best(scores, head, false)];
  }
  items_.Clear();
  queued_.clear();
}

}  // namespace arcwise
