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
      labels_(features[LabelNotation()], LabelClasses::Count(scheme), archive, "labels"),
      lowering_(features[LoweringNotation()], 1, archive, "lowering") {}

void Labeller::Worker::Label(const WordTable& words, std::span<Tree> trees) {
  // Enough words to fill the groups, and few enough that their scores stay in the cache.
  constexpr int kWordsAtOnce = 64;
  suspects_.clear();
  for (int first = 0, end = 0; first < std::ssize(trees); first = end) {
    for (int count = 0; end < std::ssize(trees) && count < kWordsAtOnce; ++end) {
      count += trees[end].length();
    }
    LabelSome(words, trees, first, end);
  }
  lowerer_.Lower(words, trees, suspects_);
  Relabel(words, trees, suspects_);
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

void Labeller::Worker::FindMargins(const WordTable& words, std::span<const Tree> trees,
                                   std::span<Margins> margins) {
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
        suspects_.push_back({i, word});
      }
    }
  }
}

void Labeller::Worker::Relabel(const WordTable& words, std::span<Tree> trees,
                               std::span<const Lowerer::Word> moved) {
  items_.Clear();
  int indexed = -1;
  for (const auto [sentence, word] : moved) {
    if (sentence != indexed) features_.Index(words, indexed = sentence, trees[sentence].heads);
    features_.AddArc(trees[sentence].heads[word], word, items_);
  }
  labeller_.labels_.Score(words, items_, scores_);
  int item = 0;
  for (const auto [sentence, word] : moved) {
    const int best = labeller_.classes_.Best(scores_[item++], trees[sentence].heads[word], false);
    trees[sentence].labels[word] = LabelClasses::LabelOf(best);
  }
}

}  // namespace arcwise
