#include "text/tokenizing/gold_text.h"

#include <algorithm>

#include "base/unicode.h"
#include "conll/comments.h"
#include "conll/tokens.h"

namespace arcwise {
namespace {

// Bounds a passage of a treebank that marks no paragraphs.
constexpr size_t kMostSentences = 20;

bool StartsParagraph(const Sentence& sentence) {
  return std::any_of(
      sentence.other_lines.begin(), sentence.other_lines.end(), [](const OtherLine& line) {
        return line.text.starts_with("# newpar") || line.text.starts_with("# newdoc");
      });
}

// For each token. "# text" decides where MISC says nothing, if it spells the same tokens.
std::vector<bool> SpacesAfter(const Sentence& sentence, std::span<const SurfaceToken> tokens) {
  std::vector<bool> by_misc;
  for (const SurfaceToken& token : tokens)
    by_misc.push_back(!token.cells->misc.contains("SpaceAfter=No"));
  if (std::ranges::contains(by_misc, false)) return by_misc;
  const std::string text = ToNfc(CommentOf(sentence, "text"));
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
  GoldPassage passage = {std::make_unique<std::string>(), {}, {}};
  std::string& text = *passage.text;
  std::vector<size_t> starts;
  bool has_space = false;
  for (const Sentence& sentence : sentences) {
    const std::vector<SurfaceToken> tokens = TokensOf(sentence);
    const std::vector<bool> spaces = SpacesAfter(sentence, tokens);
    for (size_t i = 0; i < tokens.size(); ++i) {
      const auto& [token, words] = tokens[i];
      if (has_space && !(adds_spacing && Cling(passage.tokens.back().text, token->form)))
        text += ' ';
      starts.push_back(text.size());
      text += token->form;
      passage.tokens.push_back({token->form});
      passage.words.push_back(words);
      has_space = spaces[i];
    }
    passage.tokens.back().ends_sentence = true;
  }
  for (size_t i = 0; i < starts.size(); ++i) {
    Token& token = passage.tokens[i];
    token.text = std::string_view(text).substr(starts[i], token.text.size());
    size_t offset = 0;
    token.kind = KindOf(ReadCharacter(token.text, offset));
  }
  return passage;
}

}  // namespace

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
