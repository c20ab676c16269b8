#include "search/node_tree.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"
#include "brackets/phrases.h"

namespace arcwise::search {

void NodeTree::Set(const Sentence& sentence) {
  sentence_ = &sentence;
  nodes_.clear();
  if (sentence.has_phrases) {
    AddPhrases();
  } else {
    for (const Word& word : sentence.words)
      nodes_.emplace_back(word.deprel, size(), size() + 1, kWord, word.head - 1);
  }
  LinkChildren();
}

void NodeTree::AddPhrases() {
  leaves_.clear();
  int open = kNoNode;
  const auto enter = [&](std::string_view label, int start, int end, int phrase) {
    nodes_.emplace_back(label, start, end, phrase, std::exchange(open, size()));
  };
  const auto leave = [&](int = 0) { open = nodes_[open].parent; };
  if (sentence_->wrapper) enter(*sentence_->wrapper, 0, sentence_->length(), kWrapper);
  const auto enter_phrase = [&](int index) {
    const Phrase& phrase = sentence_->phrases[index];
    enter(phrase.label, phrase.start, phrase.end, index);
  };
  const auto add_word = [&](int index) {
    const Word& word = sentence_->words[index];
    const bool has_tag = word.fine_tag() != kBlank;
    if (has_tag) enter(word.fine_tag(), index, index + 1, kWord);
    leaves_.push_back(size());
    enter(word.form, index, index + 1, kWord);
    leave();
    if (has_tag) leave();
  };
  WalkTree(sentence_->phrases, sentence_->length(), enter_phrase, add_word, leave);
}

void NodeTree::LinkChildren() {
  for (int node = size() - 1; node >= 0; --node) {
    if (nodes_[node].parent == kNoNode) continue;
    const int next = std::exchange(nodes_[nodes_[node].parent].first_child, node);
    nodes_[node].next_sister = next;
    if (next != kNoNode) nodes_[next].previous_sister = node;
  }
  for (Node& node : nodes_) {
    if (node.parent != kNoNode) node.place = ++nodes_[node.parent].children;
  }
}

bool NodeTree::Fits(int node, const Description& description) const {
  return description.is_negated !=
         std::ranges::all_of(description.tests,
                             [&](const AttributeTest& test) { return Passes(node, test); });
}

bool NodeTree::Passes(int node, const AttributeTest& test) const {
  bool is_present = false;
  bool fits = false;
  const auto look_at = [&](std::string_view text) {
    is_present = true;
    fits = fits || std::ranges::any_of(test.values,
                                       [&](const TextTest& value) { return value.Passes(text); });
  };
  const auto look_at_cell = [&](std::string_view cell) {
    if (cell == kBlank) return;
    if (!test.key) return look_at(cell);
    while (!cell.empty()) {
      std::string_view item = TakeUntil(cell, '|');
      if (test.key->Passes(TakeUntil(item, '='))) look_at(item);
    }
  };
  const Word& word = sentence_->words[nodes_[node].start];
  // clang-format off
  switch (test.attribute) {
    using enum Attribute;
    case kForm: look_at(word.form); break;
    case kLemma: look_at_cell(word.lemma); break;
    case kUpos: look_at_cell(word.upos); break;
    case kXpos: look_at_cell(word.xpos); break;
    case kFeats: look_at_cell(word.feats); break;
    case kMisc: look_at_cell(word.misc); break;
    case kDeprel: look_at_cell(word.deprel); break;
    case kIndex: look_at(Concat(node + 1)); break;
    case kLabel: look_at(nodes_[node].label); break;
    case kCategory: look_at(nodes_[node].label.starts_with('-') ? nodes_[node].label
                                                                : CategoryOf(nodes_[node].label)); break;
    case kIsRoot: return nodes_[node].parent == kNoNode;
    case kTag:
      look_at_cell(word.fine_tag());
      if (test.values[0].is_literal()) look_at_cell(word.upos);
  }
  // clang-format on
  using enum AttributeTest::Mode;
  return test.mode == kForbidden ? !fits : fits || (test.mode == kIfPresent && !is_present);
}

}  // namespace arcwise::search
