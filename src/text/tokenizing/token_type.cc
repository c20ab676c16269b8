#include "text/tokenizing/token_type.h"

#include <unicode/uchar.h>

#include "absl/strings/ascii.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// Languages disagree on which way « and “ point, but all put the space on the outside.
TokenType TypeOfQuote(std::span<const Token> tokens, size_t index) {
  const bool is_free_before = index == 0 || !tokens[index - 1].GapBefore(tokens[index]).empty();
  const bool is_last = index + 1 == tokens.size();
  const bool is_free_after = is_last || !tokens[index].GapBefore(tokens[index + 1]).empty();
  if (is_free_before != is_free_after)
    return is_free_before ? TokenType::kOpening : TokenType::kClosing;
  return !is_free_after && tokens[index + 1].kind == CharacterKind::kSymbol &&
                 tokens[index - 1].kind != CharacterKind::kUnspaced
             ? TokenType::kClosing
             : TokenType::kQuote;
}

}  // namespace

TokenType TypeOf(std::span<const Token> tokens, size_t index) {
  using enum TokenType;
  const std::string_view text = tokens[index].text;
  const CharacterKind kind = tokens[index].kind;
  if (text.ends_with('.') && kind != CharacterKind::kSymbol) return kDotted;
  if (absl::ascii_islower(text[0])) return kLower;
  if (kind == CharacterKind::kDigit) return kNumber;
  size_t size = 0;
  const int32_t first = ReadCharacter(text, size);
  if (kind == CharacterKind::kLetter || kind == CharacterKind::kUnspaced) {
    if (u_isupper(first)) return IsCapitalized(text.substr(size)) ? kCapitals : kCapital;
    return u_islower(first) ? kLower : kUncased;
  }
  if (text == ",") return kComma;
  if (text == ":" || text == ";") return kColon;
  if (IsTerminal(text))
    return text.starts_with('.') ? (text.size() == 1 ? kStop : kOther) : kTerminal;
  if (IsQuotationMark(text)) return TypeOfQuote(tokens, index);
  if (u_charType(first) == U_DASH_PUNCTUATION) return kDash;
  if (u_charType(first) == U_START_PUNCTUATION) return kOpening;
  return u_charType(first) == U_END_PUNCTUATION ? kClosing : kOther;
}

}  // namespace arcwise
