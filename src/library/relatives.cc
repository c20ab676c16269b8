#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "brackets/phrases.h"
#include "conll/surface_text.h"
#include "conll/tree.h"
#include "library/parts.h"

namespace arcwise::v1 {
namespace {

// The index of a word that is to be followed through a dependency tree.
int IndexIn(const Sentence& sentence, const Word& word) {
  if (sentence.parts().sentence.has_phrases)
    FailUsage("found a phrase-structure tree, in which words have no heads; use its tree");
  if (word.id < 1 || word.id > std::ssize(sentence))
    FailUsage("found the word ", word.id, ", expected one of this sentence");
  return word.id - 1;
}

bool IsNoun(const Word& word) {
  return word.upos == "NOUN" || word.upos == "PROPN" || word.upos == "PRON";
}

// Whether a dependent is in the noun phrase of its head.
bool IsCloseModifier(const Word& word, bool is_before) {
  const auto is_among =
      [type = TypeOfLabel(word.deprel)](std::initializer_list<std::string_view> labels) {
        return std::ranges::contains(labels, type);
      };
  if (is_among({"amod", "compound", "flat", "goeswith"})) return true;
  return is_before ? is_among({"det", "nummod"}) || word.deprel == "nmod:poss"
                   : is_among({"fixed"});
}

std::vector<NounPhrase> InnermostNps(std::span<const Phrase> phrases) {
  std::vector<NounPhrase> found;
  for (const auto& [label, start, end] : phrases) {
    if (CategoryOf(label) != "NP") continue;
    if (!found.empty() && std::cmp_greater(found.back().span.end, start)) found.pop_back();
    found.push_back({{static_cast<size_t>(start), static_cast<size_t>(end)}, end});
  }
  return found;
}

}  // namespace

std::vector<NounPhrase> FindNounPhrases(std::span<const Word> words) {
  const size_t none = words.size();
  const auto head_of = [&](size_t i) {
    return words[i].head > 0 ? std::min<size_t>(words[i].head - 1, none) : none;
  };
  std::vector<size_t> left_edges(words.size(), none);
  std::vector<Range> spans;
  for (size_t i = 0; i < words.size(); ++i) {
    for (size_t above = i; above != none && left_edges[above] == none; above = head_of(above))
      left_edges[above] = i;
    spans.push_back({i, i + 1});
  }
  const auto is_inside = [&](size_t i) {
    return head_of(i) != none && IsNoun(words[head_of(i)]) &&
           IsCloseModifier(words[i], i < head_of(i));
  };
  for (const size_t i : std::views::iota(size_t{0}, none) | std::views::filter(is_inside)) {
    Range& span = spans[head_of(i)];
    span = i < head_of(i) ? Range{std::min(span.start, left_edges[i]), span.end}
                          : Range{span.start, i + 1};
  }

  // They do not nest, and the outer one counts.
  std::vector<NounPhrase> found;
  for (size_t i = 0; i < words.size(); ++i) {
    if (!IsNoun(words[i]) || is_inside(i)) continue;
    while (!found.empty() && found.back().span.start >= spans[i].start) found.pop_back();
    if (found.empty() || found.back().span.end <= spans[i].start)
      found.push_back({spans[i], static_cast<int>(i) + 1});
  }
  return found;
}

std::vector<NounPhrase> Sentence::NounPhrases() const {
  return parts_->sentence.has_phrases ? InnermostNps(parts_->sentence.phrases)
                                      : FindNounPhrases(words());
}

std::string Sentence::Text(Range span) const {
  const size_t end = std::min(span.end, size());
  return SurfaceTextOf(parts_->sentence, static_cast<int>(std::min(span.start, end)),
                       static_cast<int>(end));
}

const Word* Sentence::Parent(const Word& word) const {
  const int head = words()[IndexIn(*this, word)].head;
  return head > 0 ? &words()[head - 1] : nullptr;
}

std::vector<Word> Sentence::Children(const Word& word) const {
  const auto is_child = [id = IndexIn(*this, word) + 1](const Word& other) {
    return other.head == id;
  };
  return words() | std::views::filter(is_child) | std::ranges::to<std::vector>();
}

std::vector<Word> Sentence::Ancestors(const Word& word) const {
  std::vector<Word> ancestors;
  for (const Word* above = Parent(word); above != nullptr; above = Parent(*above))
    ancestors.push_back(*above);
  return ancestors;
}

std::vector<Word> Sentence::Subtree(const Word& word) const {
  std::vector<Word> subtree;
  for (const int index : SubtreeOf(parts_->sentence, IndexIn(*this, word)))
    subtree.push_back(words()[index]);
  return subtree;
}

std::string Sentence::PhraseText(const Word& word) const {
  return SurfaceTextOf(parts_->sentence, SubtreeOf(parts_->sentence, IndexIn(*this, word)));
}

}  // namespace arcwise::v1
