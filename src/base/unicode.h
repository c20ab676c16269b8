#ifndef ARCWISE_BASE_UNICODE_H_
#define ARCWISE_BASE_UNICODE_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// All text is UTF-8, and a character is a code point.

namespace arcwise {

// The offset of the first byte that is not well-formed UTF-8, or npos.
size_t FindInvalidUtf8(std::string_view text);

// Reads the character at `offset` and moves past it. Ill-formed bytes give a negative value.
int32_t ReadCharacter(std::string_view text, size_t& offset);

// Text that Unicode calls canonically equal, such as "é" as one character or as two, has one NFC.
bool IsNfc(std::string_view text);
std::string ToNfc(std::string_view text);

// Text as models read it: in NFC, with plain apostrophes and no soft hyphens.
bool IsCanonical(std::string_view text);
std::string ToCanonical(std::string_view text);

// Turns ascending offsets into ToNfc(text) into the same places in `text`.
void UndoNfc(std::string_view text, std::span<size_t> offsets);

size_t CountCharacters(std::string_view text);

bool StartsWithLetter(std::string_view text);

// Whether the first character is a capital, and `text` with its first `count` characters as such.
bool IsCapitalized(std::string_view text);
std::string Capitalize(std::string_view text, int count);

// `text` in lower case. The result is `text` itself or a view of `buffer`.
std::string_view Lowercase(std::string_view text, std::string& buffer);

// `text` as a key to look up: in lower case, and with the typographer's apostrophe as a plain one.
// It keeps the number of characters. The result is `text` itself or a view of `buffer`.
std::string_view Fold(std::string_view text, std::string& buffer);
inline std::string Folded(std::string_view text) {
  std::string buffer;
  return std::string(Fold(text, buffer));
}

// The kinds of character in `text`, with runs merged: "McCoy's" gives "XxXx'x" and "3.14" gives
// "9.9". The result is a view of `buffer`.
std::string_view Shape(std::string_view text, std::string& buffer);

// The first or last `count` characters, or all of them if there are fewer.
std::string_view Prefix(std::string_view text, int count);
std::string_view Suffix(std::string_view text, int count);

// The longest start of `text` that has whole characters and at most so many bytes.
std::string_view Truncate(std::string_view text, size_t bytes);

// Appends `text` without its space separators (category Zs).
void AppendWithoutSpaces(std::string_view text, std::string& result);

bool IsAllPunctuation(std::string_view text);

// Whether `text` may be an e-mail or web address or a telephone number, which no model gives out.
bool LooksPrivate(std::string_view text);

// The number of terminal columns that `text` fills.
int DisplayWidth(std::string_view text);

// `text` in quotes for a message: shortened if long, and without control characters.
std::string Quote(std::string_view text);

}  // namespace arcwise

#endif  // ARCWISE_BASE_UNICODE_H_
