#ifndef ARCWISE_TEXT_TOKENIZING_TOKEN_TYPE_H_
#define ARCWISE_TEXT_TOKENIZING_TOKEN_TYPE_H_

#include <cstdint>
#include <span>

#include "text/tokenizing/token.h"

namespace arcwise {

// What a token or piece looks like, in any language.
enum class TokenType : uint8_t {
  kNone,
  kLower,
  kCapital,
  kCapitals,
  kUncased,
  kNumber,
  kDotted,    // Letters or digits that end in a full stop.
  kStop,      // A full stop alone.
  kTerminal,  // Any other marks that end sentences.
  kOpening,   // A bracket, or a quotation mark that the spaces show to open.
  kClosing,
  kQuote,  // One that they do not tell about.
  kComma,
  kColon,
  kDash,
  kOther,
};
inline constexpr int kTokenTypes = 16;

TokenType TypeOf(std::span<const Token> tokens, size_t index);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKEN_TYPE_H_
