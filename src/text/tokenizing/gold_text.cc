#include "text/tokenizing/gold_text.h"

#include <algorithm>
#include <ranges>

#include "base/unicode.h"
#include "conll/comments.h"
#include "conll/misc.h"
#include "conll/surface_text.h"
#include "conll/tokens.h"

namespace arcwise {
namespace {

// Bounds a passage of a treebank that marks no paragraphs.
constexpr size_t kMostSentences = 20;

// For each token. "# text" decides where MISC says nothing, if it spells the same tokens.
std::vector<bool> SpacesAfter(const Sentence& sentence, std::span<const SurfaceToken> tokens) {
  std::vector<bool> by_misc;
  for (const SurfaceToken& token : tokens) by_misc.push_back(HasSpaceAfter(*token.cells));
  if (std::ranges::contains(by_misc, false)) return by_misc;
  const std::string text = ToCanonical(CommentOf(sentence, "text"));
  std::string_view rest = text;
  std::vector<bool> by_text;
  for (const SurfaceToken& token : tokens) {
    if (!rest.starts_with(token.cells->form)) return by_misc;
    rest.remove_prefix(token.cells->form.size());
    by_text.push_back(rest.empty() || LeadingSpaces(rest) > 0);
    rest.remove_prefix(LeadingSpaces(rest));
  }
  return by_text;
}

bool IsOneOf(std::string_view form, std::string_view marks) {
  return form.find_first_not_of(marks) == std::string_view::npos;
}

// Whether ordinary writing has no space between two tokens.
bool Cling(std::string_view first, std::string_view second) {
  return IsOneOf(first, "([") || IsOneOf(second, ".,;:!?)]");
}

GoldPassage Rebuild(std::span<const Sentence> sentences, bool adds_spacing) {
  PassageBuilder builder;
  bool has_space = false;
  std::string_view previous;
  for (const Sentence& sentence : sentences) {
    const std::vector<SurfaceToken> tokens = TokensOf(sentence);
    const std::vector<bool> spaces = SpacesAfter(sentence, tokens);
    for (size_t i = 0; i < tokens.size(); ++i) {
      const auto& [token, words] = tokens[i];
      builder.Add(token->form, has_space && !(adds_spacing && Cling(previous, token->form)), words);
      previous = token->form;
      has_space = spaces[i];
    }
    builder.EndSentence();
  }
  return std::move(builder).Finish();
}

}  // namespace

void PassageBuilder::Add(std::string_view text, bool follows_space, std::span<const Word> words) {
  if (follows_space) *passage_.text += ' ';
  places_.emplace_back(passage_.text->size(), text.size());
  *passage_.text += text;
  size_t offset = 0;
  passage_.tokens.push_back({"", KindOf(ReadCharacter(text, offset))});
  passage_.words.push_back(words);
}

GoldPassage PassageBuilder::Finish() && {
  for (auto [token, place] : std::views::zip(passage_.tokens, places_))
    token.text = std::string_view(*passage_.text).substr(place.first, place.second);
  return std::move(passage_);
}

bool RecordsSpacing(std::span<const Sentence> sentences) {
  int balance = 0;
  for (const Sentence& sentence : sentences) {
    const std::vector<SurfaceToken> tokens = TokensOf(sentence);
    const std::vector<bool> spaces = SpacesAfter(sentence, tokens);
    for (size_t i = 0; i + 1 < tokens.size(); ++i) {
      if (Cling(tokens[i].cells->form, tokens[i + 1].cells->form)) balance += spaces[i] ? -1 : 1;
    }
  }
  return balance >= 0;
}

std::vector<GoldPassage> RebuildText(std::span<const Sentence> sentences) {
  const bool records_spacing = RecordsSpacing(sentences);
  std::vector<GoldPassage> passages;
  while (!sentences.empty()) {
    const auto limit = sentences.first(std::min(sentences.size(), kMostSentences));
    const size_t count =
        std::find_if(limit.begin() + 1, limit.end(), StartsParagraph) - limit.begin();
    passages.push_back(
        Rebuild(sentences.first(count), !records_spacing && passages.size() % 2 == 0));
    sentences = sentences.subspan(count);
  }
  return passages;
}

}  // namespace arcwise
