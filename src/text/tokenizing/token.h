#ifndef ARCWISE_TEXT_TOKENIZING_TOKEN_H_
#define ARCWISE_TEXT_TOKENIZING_TOKEN_H_

#include <algorithm>
#include <string>
#include <string_view>

#include "text/tokenizing/characters.h"

namespace arcwise {

// The most bytes in a token that the tokeniser makes.
inline constexpr size_t kLongestToken = 2048;

// A token, or a piece of one. The tokens of a passage are views of the same text, in order.
struct Token {
  std::string_view text;
  CharacterKind kind = CharacterKind::kSymbol;  // Of its first character.
  bool is_whole = false;                        // A piece that joins no other.
  bool ends_sentence = false;
  const std::string* expansion =
      nullptr;  // Of a multiword token: its rule, as Expansions name them.

  int CountWords() const {
    return expansion == nullptr ? 1 : 1 + static_cast<int>(std::ranges::count(*expansion, '\t'));
  }

  const char* end() const { return text.data() + text.size(); }
  std::string_view GapBefore(const Token& next) const { return {end(), next.text.data()}; }
  void ExtendTo(const Token& last) { text = {text.data(), last.end()}; }
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKEN_H_
