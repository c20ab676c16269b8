#include "text/gold_text.h"

#include <algorithm>

#include "base/unicode.h"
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

bool HasSpaceAfter(const Word& token) {
  return token.misc.find("SpaceAfter=No") == std::string_view::npos;
}

bool IsOneOf(std::string_view form, std::string_view marks) {
  return form.find_first_not_of(marks) == std::string_view::npos;
}

// Whether ordinary writing has no space between two tokens.
bool Cling(std::string_view first, std::string_view second) {
  return IsOneOf(first, "([") || IsOneOf(second, ".,;:!?)]");
}

bool RecordsSpacing(std::span<const Sentence> sentences) {
  int balance = 0;
  for (const Sentence& sentence : sentences) {
    for (int i = 1; i < sentence.length(); ++i) {
      if (!Cling(sentence.words[i - 1].form, sentence.words[i].form)) continue;
      balance += HasSpaceAfter(sentence.words[i - 1]) ? -1 : 1;
    }
  }
  return balance >= 0;
}

GoldPassage Rebuild(std::span<const Sentence> sentences, bool adds_spacing) {
  GoldPassage passage = {std::make_unique<std::string>(), {}, {}};
  std::string& text = *passage.text;
  std::vector<size_t> starts;
  const Word* previous = nullptr;
  for (const Sentence& sentence : sentences) {
    for (const auto& [token, words] : TokensOf(sentence)) {
      if (previous != nullptr && HasSpaceAfter(*previous) &&
          !(adds_spacing && Cling(previous->form, token->form))) {
        text += ' ';
      }
      starts.push_back(text.size());
      text += token->form;
      passage.tokens.push_back({token->form});
      passage.words.push_back(words);
      previous = token;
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
