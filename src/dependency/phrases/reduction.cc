#include "dependency/phrases/reduction.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>

#include "base/strings.h"
#include "brackets/phrases.h"
#include "conll/tree.h"
#include "model/vocabulary.h"

namespace arcwise {
namespace {

// The phrases above a word, as far as they are known.
struct Spine {
  int word;
  int joins = 0;
  std::string chain = {};  // Those since the last that has several children, the outermost first.
};

std::string Above(std::string_view category, std::string_view chain) {
  return Concat(category, chain.empty() ? "" : " ", chain);
}

}  // namespace

void ReduceToArcs(const HeadTable& heads, Sentence& sentence) {
  // No real tree has a longer chain, and it keeps the work linear.
  constexpr size_t kLongestChain = 200;
  const std::vector<Phrase> phrases = RootedPhrases(sentence);
  const std::vector<std::vector<Constituent>> all_children = ChildrenOf(sentence, phrases);
  std::vector<Spine> spines(phrases.size());
  std::vector<std::string> labels(sentence.length());
  const auto spine_of = [&](const Constituent& child) {
    return child.is_word ? Spine{child.index} : std::move(spines[child.index]);
  };

  // A phrase comes before its children, so this goes from the bottom up.
  for (size_t index = phrases.size(); index-- > 0;) {
    const std::vector<Constituent>& children = all_children[index];
    const size_t head = heads.HeadOf(phrases[index].label, children);
    Spine spine = spine_of(children[head]);
    if (spine.chain.size() < kLongestChain) spine.chain = Above(phrases[index].label, spine.chain);
    for (const Constituent& child : children) {
      if (&child == &children[head]) continue;
      const Spine dependent = spine_of(child);
      sentence.words[dependent.word].head = spine.word + 1;
      labels[dependent.word] = Concat(spine.chain, "(", spine.joins + 1, ")", dependent.chain);
    }
    spines[index] = children.size() > 1 ? Spine{spine.word, spine.joins + 1} : std::move(spine);
  }
  const Spine root = spines.empty() ? Spine{0} : spines[0];
  sentence.words[root.word].head = 0;
  labels[root.word] = "()" + root.chain;

  std::string_view text = sentence.Keep(Join(labels, "\t"));
  for (Word& word : sentence.words) word.deprel = TakeUntil(text, '\t');
}

void DropRareLabels(std::span<Sentence> sentences) {
  constexpr size_t kMostLabels = 127;
  const auto words = sentences | std::views::transform(&Sentence::words) | std::views::join;
  Tally tally;
  for (const Word& word : words) tally.Add(word.deprel);
  Vocabulary common;
  for (const Tally::Entry& entry : tally.Ranked() | std::views::take(kMostLabels))
    common.Add(entry.text);
  for (Word& word : words) {
    if (common.Find(word.deprel) == Vocabulary::kAbsent) word.deprel = kBlank;
  }
}

std::vector<Phrase> PhraseBuilder::Build(const Sentence& sentence) {
  const int length = sentence.length();
  heads_.assign(1, kNoHead);
  for (const Word& word : sentence.words) heads_.push_back(word.head);
  if (!FindSubtrees()) {
    heads_ = Projectivize(heads_);
    FindSubtrees();
  }
  for (auto [word, node] : std::views::zip(sentence.words, nodes_ | std::views::drop(1))) {
    node.top = word.deprel == kBlank ? "X(1)" : word.deprel;
    node.join = TakeUntil(node.top, '(');
    node.order = ToNumber<int>(TakeUntil(node.top, ')')).value_or(1);
  }
  inside_out_.clear();
  for (int head = 1; head <= length; ++head) AddPhrasesOf(head);

  // Of two phrases that start together, the outer one was added later.
  places_.assign(length + 1, 0);
  for (const Phrase& phrase : inside_out_) ++places_[phrase.start];
  std::partial_sum(places_.begin(), places_.end(), places_.begin());
  std::vector<Phrase> phrases(inside_out_.size());
  for (const Phrase& phrase : inside_out_) phrases[--places_[phrase.start]] = phrase;
  return phrases;
}

// False if arcs cross, which shows when some subtrees do not lie side by side.
bool PhraseBuilder::FindSubtrees() {
  const int length = static_cast<int>(heads_.size()) - 1;
  nodes_.clear();
  for (int word = 0; word <= length; ++word) nodes_.emplace_back(word - 1, word);
  bool is_projective = true;
  for (int word = 1; word <= length; ++word) {
    if (heads_[word] < word) continue;
    Node& head = nodes_[heads_[word]];
    nodes_[word].outer = std::exchange(head.left, word);
    head.start = std::min(head.start, nodes_[word].start);
  }
  for (int word = length; word >= 1; --word) {
    if (heads_[word] > word || heads_[word] == 0) continue;
    Node& head = nodes_[heads_[word]];
    nodes_[word].outer = std::exchange(head.right, word);
    head.end = std::max(head.end, nodes_[word].end);
  }
  for (int head = 1; head <= length; ++head) {
    for (int word = nodes_[head].left, start = head - 1; word != 0; word = nodes_[word].outer)
      is_projective = is_projective && nodes_[word].end == std::exchange(start, nodes_[word].start);
    for (int word = nodes_[head].right, end = head; word != 0; word = nodes_[word].outer)
      is_projective = is_projective && nodes_[word].start == std::exchange(end, nodes_[word].end);
  }
  return is_projective;
}

// Dependents join from the inside out, whatever their numbers. Where two with one number disagree
// on the category, each gets its own, and the one on the right goes first.
void PhraseBuilder::AddPhrasesOf(int head) {
  int start = head - 1;
  int end = head;
  for (int left = nodes_[head].left, right = nodes_[head].right; left != 0 || right != 0;) {
    const bool is_right_next =
        left == 0 || (right != 0 && nodes_[right].order <= nodes_[left].order);
    const Node& first = nodes_[is_right_next ? right : left];
    const auto joins = [&](int word) {
      return word != 0 && nodes_[word].order <= first.order && nodes_[word].join == first.join;
    };
    std::string_view below = first.join;
    const std::string_view category = TakeUntil(below, ' ');
    AddChain(below, start, end);
    for (; joins(left); left = nodes_[left].outer) start = nodes_[left].start;
    for (; joins(right); right = nodes_[right].outer) end = nodes_[right].end;
    AddChain(category, start, end);
  }
  AddChain(nodes_[head].top, start, end);
}

void PhraseBuilder::AddChain(std::string_view categories, int start, int end) {
  while (!categories.empty()) {
    const size_t space = categories.rfind(' ');
    if (space + 1 < categories.size())
      inside_out_.emplace_back(categories.substr(space + 1), start, end);
    categories = categories.substr(0, space == categories.npos ? 0 : space);
  }
}

}  // namespace arcwise
