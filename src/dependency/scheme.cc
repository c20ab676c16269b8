#include "dependency/scheme.h"

#include <algorithm>

#include "base/error.h"
#include "brackets/phrases.h"

namespace arcwise {

Scheme::Scheme(const Archive& archive)
    : labels_(archive, "scheme/labels"),
      stand_ins_(archive),
      coarse_tags_(archive, "scheme/coarse-tags"),
      fine_tags_(archive, "scheme/fine-tags"),
      reads_canonical_text_(archive.Has("scheme/canonical-text")),
      single_root_(archive.Int("scheme/single-root", 0, 1) == 1),
      has_crossing_arcs_(archive.Int("scheme/crossing-arcs", 0, 1) == 1) {
  archive.Require(labels_.size() > 0 && labels_.size() <= kMostStoredLabels, "scheme/labels");
  constraints_ = Constraints(archive, labels_.size());
  if (archive.Has("scheme/wrapper")) wrapper_ = archive.Text("scheme/wrapper");
  for (const uint8_t uses : archive.Array<uint8_t>("scheme/label-uses", labels_.size())) {
    label_uses_.push_back(uses);
    all_uses_ |= uses;
  }
}

void Scheme::Save(ArchiveWriter& writer) const {
  labels_.Save(writer, "scheme/labels");
  writer.PutArray("scheme/label-uses", label_uses_);
  constraints_.Save(writer);
  stand_ins_.Save(writer);
  coarse_tags_.Save(writer, "scheme/coarse-tags");
  fine_tags_.Save(writer, "scheme/fine-tags");
  if (reads_canonical_text_) writer.PutText("scheme/canonical-text", "");
  if (wrapper_) writer.PutText("scheme/wrapper", *wrapper_);
  writer.PutInt("scheme/single-root", single_root_ ? 1 : 0);
  writer.PutInt("scheme/crossing-arcs", has_crossing_arcs_ ? 1 : 0);
}

void Scheme::AddLabel(std::string_view label, bool from_root) {
  const uint8_t use = from_root ? kFromRoot : kFromWord;
  const int number = labels_.Add(label);
  label_uses_.resize(labels_.size());
  label_uses_[number] |= use;
  all_uses_ |= use;
}

void Scheme::Learn(std::span<const Sentence> sentences,
                   const std::function<void(const std::string&)>& warn) {
  constexpr size_t kMostNamed = 20;
  std::vector<std::string> places;
  for (const Sentence& sentence : sentences) {
    if (std::ranges::count(sentence.words, 0, &Word::head) > 1) places.push_back(sentence.Place());
  }
  single_root_ = single_root_ && 100 * places.size() < sentences.size();
  if (single_root_ && !places.empty() && warn) {
    const size_t count = places.size();
    places.resize(std::min(count, kMostNamed));
    warn(Concat("keeping one root, as only ", count, " of ", sentences.size(), " sentences ",
                count == 1 ? "has" : "have", " several: ", Join(places, ", "),
                count > kMostNamed ? ", ..." : ""));
  }

  reads_canonical_text_ = true;
  stand_ins_.Learn(sentences);
  if (sentences.front().has_phrases) wrapper_ = sentences.front().wrapper.value_or(kRootLabel);
  for (const Sentence& sentence : sentences) {
    const std::vector<int> heads = TreeOf(sentence).heads;
    for (int i = 0; i < sentence.length(); ++i) {
      const Word& word = sentence.words[i];
      if (word.deprel != kBlank && word.head == heads[i + 1]) AddLabel(word.deprel, word.head == 0);
      coarse_tags_.Add(word.coarse_tag());
      fine_tags_.Add(word.fine_tag());
    }
    if (labels_.size() > kMostLabels) {
      Fail(sentence.Place(), ": found over ", kMostLabels,
           " different labels, which is the limit; check that DEPREL is in its column");
    }
    has_crossing_arcs_ = has_crossing_arcs_ || !IsProjective(heads);
  }
  if (labels_.size() > 0) return;
  AddLabel(kBlank, true);
  AddLabel(kBlank, false);
}

void Scheme::Normalize(Sentence& sentence, Canonicalizer& canonicalizer, bool with_feats) const {
  if (has_phrases()) canonicalizer.Unescape(sentence);
  if (reads_canonical_text_) canonicalizer.Apply(sentence, with_feats);
  stand_ins_.Apply(sentence, canonicalizer);
}

Tree Scheme::TreeOf(const Sentence& sentence) const {
  Tree tree = {{kNoHead}, {kNoLabel}};
  int root = 0;
  for (const Word& word : sentence.words) {
    const bool is_stray = word.head == 0 && root != 0 && single_root_;
    tree.heads.push_back(is_stray ? root : word.head);
    tree.labels.push_back(is_stray ? kNoLabel : labels_.Find(word.deprel));
    if (word.head == 0 && root == 0) root = tree.length();
  }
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
