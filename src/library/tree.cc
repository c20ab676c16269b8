#include <algorithm>
#include <ranges>

#include "arcwise/sentence.h"
#include "base/error.h"
#include "base/unicode.h"
#include "brackets/reader.h"
#include "brackets/writer.h"
#include "library/parts.h"
#include "report/phrases/phrase_drawing.h"

namespace arcwise::v1 {
namespace {

// The words of a span, with the phrases from the index `first` on that start within it.
arcwise::Sentence PartOfTree(const arcwise::Sentence& whole, Range span, size_t first) {
  const int start = static_cast<int>(span.start);
  arcwise::Sentence part;
  part.words.assign_range(std::span(whole.words).subspan(span.start, span.end - span.start));
  for (const Phrase& phrase : whole.phrases | std::views::drop(first)) {
    if (std::cmp_greater_equal(phrase.start, span.end)) break;
    part.phrases.emplace_back(phrase.label, phrase.start - start, phrase.end - start);
  }
  return part;
}

}  // namespace

Tree Sentence::tree() const {
  if (!parts_->sentence.has_phrases)
    FailUsage(
        "found a dependency tree, expected phrases; use a model that was trained on brackets");
  return {*this, Tree::kOutermost, {0, size()}};
}

Tree Tree::FromBrackets(std::string_view text) {
  std::vector<arcwise::Sentence> trees =
      ReadBrackets(std::make_shared<const Block>(Concat(text, "\n"), "<tree>"));
  if (trees.size() != 1 || trees[0].words.empty())
    Fail("found ", Quote(text), ", expected one tree with some words");
  const bool has_wrapper = trees[0].wrapper.has_value();
  const Tree whole =
      Sentence(std::make_shared<Sentence::Parts>(std::move(trees[0]), std::nullopt)).tree();
  return has_wrapper ? whole : whole.children()[0];
}

std::string_view Tree::label() const {
  const arcwise::Sentence& whole = sentence_.parts().sentence;
  if (is_word()) return whole.words[span_.start].fine_tag();
  return node_ == kOutermost ? whole.wrapper.value_or("") : whole.phrases[node_].label;
}

std::vector<Tree> Tree::children() const {
  if (is_word()) return {};
  const std::vector<Phrase>& phrases = sentence_.parts().sentence.phrases;
  std::vector<Tree> children;
  auto next = phrases.begin() + (node_ + 1);
  for (size_t start = span_.start; start < span_.end; start = children.back().span_.end) {
    if (next == phrases.end() || std::cmp_not_equal(next->start, start)) {
      children.push_back({sentence_, kWord, {start, start + 1}});
      continue;
    }
    children.push_back({sentence_,
                        static_cast<int>(next - phrases.begin()),
                        {start, static_cast<size_t>(next->end)}});
    next = std::ranges::lower_bound(next, phrases.end(), next->end, {}, &Phrase::start);
  }
  return children;
}

std::string Tree::ToBrackets() const {
  const arcwise::Sentence& whole = sentence_.parts().sentence;
  const arcwise::Sentence part =
      node_ == kOutermost ? whole
                          : PartOfTree(whole, span_, is_word() ? whole.phrases.size() : node_);
  std::string text;
  WriteBrackets({&part, 1}, text);
  text.pop_back();
  return text;
}

std::string Tree::ToSvg() const {
  const arcwise::Sentence& whole = sentence_.parts().sentence;
  return DrawSvg(PhraseDiagramsOf(
      PartOfTree(whole, span_, is_word() ? whole.phrases.size() : std::max(node_, 0))));
}

}  // namespace arcwise::v1
