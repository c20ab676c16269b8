#include "text/tokenizing/characters.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>

#include "absl/strings/ascii.h"
#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

using enum CharacterKind;

CharacterKind KindOfAscii(unsigned char character) {
  if (absl::ascii_isalpha(character)) return kLetter;
  if (absl::ascii_isdigit(character)) return kDigit;
  return absl::ascii_isgraph(character) ? kSymbol : kSpace;
}

// Whether a character never combines with a neighbour, unless that neighbour is of a kind that
// does.
bool IsPlain(int32_t character) {
  constexpr int32_t kFirstCombiningMark = 0x300;
  if (character < kFirstCombiningMark) return true;
  const int kind = u_getIntPropertyValue(character, UCHAR_GRAPHEME_CLUSTER_BREAK);
  return kind == U_GCB_OTHER || kind == U_GCB_CONTROL || kind == U_GCB_LV || kind == U_GCB_LVT;
}

}  // namespace

CharacterKind KindOf(int32_t character) {
  if (character < 0) return kSymbol;
  if (character < 0x80) return KindOfAscii(character);
  const uint32_t category = U_GET_GC_MASK(character);
  if ((category & (U_GC_Z_MASK | U_GC_CC_MASK)) != 0 || character == 0xFEFF) return kSpace;
  if ((category & U_GC_ND_MASK) != 0) return kDigit;
  if ((category & (U_GC_L_MASK | U_GC_M_MASK)) != 0) {
    const int breaks = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    const bool is_unspaced = breaks == U_LB_IDEOGRAPHIC || breaks == U_LB_COMPLEX_CONTEXT ||
                             breaks == U_LB_CONDITIONAL_JAPANESE_STARTER;
    return is_unspaced ? kUnspaced : kLetter;
  }
  const bool is_emoji = u_hasBinaryProperty(character, UCHAR_EXTENDED_PICTOGRAPHIC) ||
                        u_hasBinaryProperty(character, UCHAR_REGIONAL_INDICATOR);
  return is_emoji ? kEmoji : kSymbol;
}

size_t LeadingSpaces(std::string_view text) {
  size_t length = 0;
  for (size_t next = 0; next < text.size() && KindOf(ReadCharacter(text, next)) == kSpace;) {
    length = next;
  }
  return length;
}

bool IsTerminal(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    if (!u_hasBinaryProperty(ReadCharacter(text, offset), UCHAR_S_TERM)) return false;
  }
  return !text.empty();
}

bool IsQuotationMark(std::string_view text) {
  size_t size = 0;
  return !text.empty() && u_hasBinaryProperty(ReadCharacter(text, size), UCHAR_QUOTATION_MARK) &&
         size == text.size();
}

bool IsCloser(std::string_view text) {
  if (text.empty()) return false;
  size_t offset = 0;
  return u_charType(ReadCharacter(text, offset)) == U_END_PUNCTUATION ||
         IsQuotationMark(Prefix(text, 1));
}

bool AreApart(int32_t first, int32_t second) { return IsPlain(first) && IsPlain(second); }

Graphemes::Graphemes() : iterator_(nullptr, ubrk_close) {}

size_t Graphemes::FirstLength(std::string_view text) {
  size_t length = 0;
  const int32_t first = ReadCharacter(text, length);
  size_t next = length;
  if (length == text.size() || AreApart(first, ReadCharacter(text, next))) return length;

  UErrorCode status = U_ZERO_ERROR;
  if (!iterator_) iterator_.reset(ubrk_open(UBRK_CHARACTER, "", nullptr, 0, &status));
  UText view = UTEXT_INITIALIZER;
  utext_openUTF8(&view, text.data(), static_cast<int64_t>(text.size()), &status);
  if (U_SUCCESS(status)) ubrk_setUText(iterator_.get(), &view, &status);
  utext_close(&view);
  if (U_FAILURE(status)) Fail("ICU cannot find grapheme clusters: ", u_errorName(status));
  const auto end = static_cast<size_t>(ubrk_next(iterator_.get()));
  for (next = length; next < end && KindOf(ReadCharacter(text, next)) != kSpace;) length = next;
  return length;
}

}  // namespace arcwise
