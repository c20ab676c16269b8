#include "model/scheme.h"

#include "base/error.h"

namespace arcwise {

Scheme::Scheme(const Archive& archive)
    : labels_(archive, "scheme/labels"),
      coarse_tags_(archive, "scheme/coarse-tags"),
      fine_tags_(archive, "scheme/fine-tags"),
      single_root_(archive.Int("scheme/single-root", 0, 1) == 1),
      has_crossing_arcs_(archive.Int("scheme/crossing-arcs", 0, 1) == 1) {
  archive.Require(labels_.size() > 0 && labels_.size() <= kMostLabels, "scheme/labels");
  for (const uint8_t uses : archive.Array<uint8_t>("scheme/label-uses", labels_.size())) {
    label_uses_.push_back(uses);
    all_uses_ |= uses;
  }
}

void Scheme::Save(ArchiveWriter& writer) const {
  labels_.Save(writer, "scheme/labels");
  writer.PutArray("scheme/label-uses", label_uses_);
  coarse_tags_.Save(writer, "scheme/coarse-tags");
  fine_tags_.Save(writer, "scheme/fine-tags");
  writer.PutInt("scheme/single-root", single_root_ ? 1 : 0);
  writer.PutInt("scheme/crossing-arcs", has_crossing_arcs_ ? 1 : 0);
}

void Scheme::Learn(std::span<const Sentence> sentences) {
  for (const Sentence& sentence : sentences) {
    int roots = 0;
    for (const Word& word : sentence.words) {
      const uint8_t use = word.head == 0 ? kFromRoot : kFromWord;
      const int label = labels_.Add(word.deprel);
      label_uses_.resize(labels_.size());
      label_uses_[label] |= use;
      all_uses_ |= use;
      coarse_tags_.Add(word.coarse_tag());
      fine_tags_.Add(word.fine_tag());
      if (word.head == 0) ++roots;
    }
    if (labels_.size() > kMostLabels) {
      Fail(sentence.Place(), ": found over ", kMostLabels,
           " different labels, which is the limit; check that DEPREL is in its column");
    }
    single_root_ = single_root_ && roots == 1;
    has_crossing_arcs_ = has_crossing_arcs_ || !IsProjective(HeadsOf(sentence));
  }
}

Tree Scheme::TreeOf(const Sentence& sentence) const {
  Tree tree = {HeadsOf(sentence), {kNoLabel}};
  for (const Word& word : sentence.words) tree.labels.push_back(labels_.Find(word.deprel));
  return tree;
}

void Scheme::Annotate(const Tree& tree, Sentence& sentence) const {
  for (int i = 0; i < sentence.length(); ++i) {
    const int label = tree.labels[i + 1];
    sentence.words[i].head = tree.heads[i + 1];
    sentence.words[i].deprel = label == kNoLabel ? kBlank : labels_[label];
  }
}

}  // namespace arcwise
