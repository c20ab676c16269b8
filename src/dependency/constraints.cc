#include "dependency/constraints.h"

#include <array>
#include <bit>
#include <map>
#include <numeric>
#include <ranges>

namespace arcwise {
namespace {

constexpr std::string_view kBitsKey = "scheme/constraints/bits";
constexpr std::string_view kRivalsKey = "scheme/constraints/rivals";
constexpr std::string_view kLeafLabelsKey = "scheme/constraints/leaf-labels";
constexpr std::string_view kLeafTagsKey = "scheme/constraints/leaf-tags";

constexpr int kLabelBits = 64;

// Treebanks have slips, so what is ruled out need only be so many times rarer than by chance.
constexpr double kRarity = 100;
constexpr double kRarityOfSeconds = 30;

// How often something happened, and how often it would have by chance.
struct ObservedAndExpected {
  double observed = 0;
  double expected = 0;

  bool IsRuledOut(bool is_presumed, double rarity = kRarity) const {
    constexpr double kLeastEvidence = 15;
    return observed * rarity <= expected && (is_presumed || expected >= kLeastEvidence);
  }
};

// How often one head has two labels. By chance, they would fall independently on the heads of each
// tag.
class PairCounts {
 public:
  PairCounts(std::span<const Sentence> sentences, std::span<const Tree> trees,
             const Constraints& constraints) {
    for (const auto& [sentence, tree] : std::views::zip(sentences, trees)) {
      std::vector<Constraints::LabelSet> seen(tree.heads.size());
      for (int word = 1; word <= tree.length(); ++word) {
        ++tags_[sentence.words[word - 1].coarse_tag()].heads;
        const int head = tree.heads[word];
        const int bit = std::countr_zero(constraints.BitOf(tree.labels[word]));
        if (head == 0 || bit == kLabelBits) continue;
        ++tags_[sentence.words[head - 1].coarse_tag()].arcs[bit];
        for (Constraints::LabelSet rest = seen[head]; rest != 0; rest &= rest - 1)
          ++pairs_[bit][std::countr_zero(rest)];
        seen[head] |= Constraints::LabelSet{1} << bit;
      }
    }
  }

  ObservedAndExpected Of(Constraints::LabelSet first, Constraints::LabelSet second) const {
    const int i = std::countr_zero(first);
    const int j = std::countr_zero(second);
    ObservedAndExpected pair = {pairs_[i][j] + pairs_[j][i]};
    for (const OfTag& tag : tags_ | std::views::values)
      pair.expected += tag.arcs[i] * tag.arcs[j] / tag.heads;
    return pair;
  }

 private:
  struct OfTag {
    double heads = 0;
    std::array<double, kLabelBits> arcs = {};
  };

  std::map<std::string_view, OfTag> tags_;
  std::array<std::array<double, kLabelBits>, kLabelBits> pairs_ = {};
};

}  // namespace

Constraints::Constraints(const Archive& archive, int labels) {
  if (!archive.Has(kBitsKey)) return;
  bits_.assign_range(archive.Array<LabelSet>(kBitsKey, labels));
  rivals_.assign_range(archive.Array<LabelSet>(kRivalsKey, labels));
  leaf_labels_ = archive.Array<LabelSet>(kLeafLabelsKey, 1)[0];
  leaf_tags_ = archive.Strings(kLeafTagsKey);
}

void Constraints::Save(ArchiveWriter& writer) const {
  if (empty()) return;
  writer.PutArray(kBitsKey, bits_);
  writer.PutArray(kRivalsKey, rivals_);
  writer.PutArray(kLeafLabelsKey, std::array{leaf_labels_});
  writer.PutStrings(kLeafTagsKey, leaf_tags_);
}

void Constraints::Learn(std::span<const Sentence> sentences, std::span<const Tree> trees,
                        const Vocabulary& labels) {
  GiveBits(trees, labels.size());
  LearnRivals(sentences, trees, labels);
  LearnLeaves(sentences, trees);
}

void Constraints::GiveBits(std::span<const Tree> trees, int labels) {
  std::vector<std::pair<int64_t, int>> ranked(labels);
  for (const Tree& tree : trees) {
    for (const int label : tree.labels) {
      if (label != kNoLabel) ranked[label] = {ranked[label].first - 1, label};
    }
  }
  std::ranges::sort(ranked);
  bits_.resize(labels);
  rivals_.resize(labels);
  LabelSet taken = std::ranges::fold_left(bits_, LabelSet{0}, std::bit_or());
  for (const auto [count, label] : ranked) {
    if (count != 0 && bits_[label] == 0) taken |= bits_[label] = ~taken & (taken + 1);
  }
}

// A label that a head has once at most rules out its rare subtypes too, unless they were seen
// together.
void Constraints::LearnRivals(std::span<const Sentence> sentences, std::span<const Tree> trees,
                              const Vocabulary& labels) {
  const PairCounts counts(sentences, trees, *this);
  const auto is_single = [&](std::string_view name) {
    const int label = labels.Find(name);
    return label != Vocabulary::kAbsent && bits_[label] != 0 &&
           counts.Of(bits_[label], bits_[label]).IsRuledOut(false, kRarityOfSeconds);
  };
  const auto constrained = std::views::iota(0, labels.size()) |
                           std::views::filter([&](int label) { return bits_[label] != 0; }) |
                           std::ranges::to<std::vector>();
  for (const auto [label, other] : std::views::cartesian_product(constrained, constrained)) {
    const std::string_view type = TypeOfLabel(labels[label]);
    const bool are_kin = type == TypeOfLabel(labels[other]);
    const bool is_presumed = (rivals_[label] & bits_[other]) != 0 || (are_kin && is_single(type));
    rivals_[label] &= ~bits_[other];
    if (counts.Of(bits_[label], bits_[other])
            .IsRuledOut(is_presumed, are_kin ? kRarityOfSeconds : kRarity))
      rivals_[label] |= bits_[other];
  }
}

void Constraints::LearnLeaves(std::span<const Sentence> sentences, std::span<const Tree> trees) {
  constexpr double kUsualShareOfHeads = 0.3;
  std::map<std::string, ObservedAndExpected, std::less<>> tags;
  for (const std::string& tag : leaf_tags_) tags[tag] = {};
  std::vector<ObservedAndExpected> labels(bits_.size());
  for (const auto& [sentence, tree] : std::views::zip(sentences, trees)) {
    std::vector<bool> is_head(tree.heads.size());
    for (const int head : tree.heads | std::views::drop(1)) is_head[head] = true;
    for (int word = 1; word <= tree.length(); ++word) {
      const auto count = [&](ObservedAndExpected& heads) {
        heads = {heads.observed + is_head[word], heads.expected + kUsualShareOfHeads};
      };
      count(tags[std::string(sentence.words[word - 1].coarse_tag())]);
      if (tree.labels[word] != kNoLabel) count(labels[tree.labels[word]]);
    }
  }
  for (const auto [bit, heads] : std::views::zip(bits_, labels))
    leaf_labels_ =
        heads.IsRuledOut((leaf_labels_ & bit) != 0) ? leaf_labels_ | bit : leaf_labels_ & ~bit;
  std::erase_if(
      tags, [&](const auto& entry) { return !entry.second.IsRuledOut(IsLeafTag(entry.first)); });
  leaf_tags_.assign_range(tags | std::views::keys);
}

}  // namespace arcwise
