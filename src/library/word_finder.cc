#include "library/word_finder.h"

#include "base/unicode.h"
#include "conll/tokens.h"

namespace arcwise {
namespace {

bool WordsSpell(const SurfaceToken& token) {
  std::string_view rest = token.cells->form;
  for (const Word& word : token.words) {
    if (!rest.starts_with(word.form)) return false;
    rest.remove_prefix(word.form.size());
  }
  return rest.empty();
}

}  // namespace

void WordFinder::Locate(const Sentence& sentence, std::span<v1::Word> words) {
  auto next = words.begin();
  for (const SurfaceToken& token : TokensOf(sentence)) {
    Pass(text_.find(token.cells->form, byte_) - byte_);
    if (token.is_multiword() && WordsSpell(token)) {
      for (const Word& word : token.words) next++->offsets = Pass(word.form.size());
    } else {
      const v1::Offsets whole = Pass(token.cells->form.size());
      for (size_t i = 0; i < token.words.size(); ++i) next++->offsets = whole;
    }
  }
}

v1::Offsets WordFinder::Pass(size_t bytes) {
  const size_t characters = CountCharacters(text_.substr(byte_, bytes));
  byte_ += bytes;
  character_ += characters;
  return {{byte_ - bytes, byte_}, {character_ - characters, character_}};
}

}  // namespace arcwise
