#include "base/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/edits.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <new>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/strings.h"

namespace arcwise {
namespace {

// Reads the character at `offset` and moves past it. Ill-formed bytes give a negative value.
inline UChar32 NextCharacter(std::string_view text, size_t& offset) {
  UChar32 character = 0;
  U8_NEXT(reinterpret_cast<const uint8_t*>(text.data()), offset, text.size(), character);
  return character;
}

void AppendCharacter(UChar32 character, std::string& text) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, character < 0 ? 0xFFFD : character);
  text.append(bytes.data(), size);
}

// The offset of the first byte from `offset` on that is not ASCII, or of the last few bytes.
size_t SkipAscii(std::string_view text, size_t offset) {
  for (uint64_t bytes = 0; offset + sizeof bytes < text.size(); offset += sizeof bytes) {
    std::memcpy(&bytes, text.data() + offset, sizeof bytes);
    const uint64_t top_bits = bytes & 0x8080808080808080;
    if (top_bits != 0) return offset + std::countr_zero(top_bits) / 8;
  }
  return offset;
}

UChar32 ShapeOf(UChar32 character) {
  if (character >= 'a' && character <= 'z') return 'x';
  if (u_isupper(character)) return 'X';
  if (u_isdigit(character)) return '9';
  if ((U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK)) != 0) return 'x';
  return character;
}

const icu::Normalizer2& Nfc() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFCInstance(status);
  if (normalizer == nullptr) throw std::bad_alloc();
  return *normalizer;
}

std::string Normalize(std::string_view text, icu::Edits* edits) {
  std::string normal;
  icu::StringByteSink<std::string> sink(&normal);
  UErrorCode status = U_ZERO_ERROR;
  Nfc().normalizeUTF8(0, text, sink, edits, status);
  return normal;
}

}  // namespace

// ICU is asked only about each run of bytes beyond ASCII, and the letter before it.
bool IsNfc(std::string_view text) {
  constexpr uint8_t kFirstThatMayChange = 0xCC;  // The first byte of U+0300.
  for (size_t end = 0; end < text.size(); ++end) {
    end = SkipAscii(text, end);
    const size_t start = end - std::min<size_t>(end, 1);
    uint8_t highest = 0;
    for (; end < text.size() && !U8_IS_SINGLE(text[end]); ++end)
      highest = std::max<uint8_t>(highest, text[end]);
    UErrorCode status = U_ZERO_ERROR;
    if (highest >= kFirstThatMayChange &&
        !Nfc().isNormalizedUTF8(text.substr(start, end - start), status))
      return false;
  }
  return true;
}

std::string ToNfc(std::string_view text) {
  return IsNfc(text) ? std::string(text) : Normalize(text, nullptr);
}

bool IsCanonical(std::string_view text) {
  return !text.contains("\u2019") && !text.contains("\u00AD") && IsNfc(text);
}

std::string ToCanonical(std::string_view text) {
  const std::string plain = absl::StrReplaceAll(ToAbsl(text), {{"\u2019", "'"}, {"\u00AD", ""}});
  return ToNfc(plain.empty() ? text : plain);
}

void UndoNfc(std::string_view text, std::span<size_t> offsets) {
  icu::Edits edits;
  Normalize(text, &edits);
  icu::Edits::Iterator places = edits.getFineIterator();
  UErrorCode status = U_ZERO_ERROR;
  for (size_t& offset : offsets)
    offset = places.sourceIndexFromDestinationIndex(static_cast<int32_t>(offset), status);
}

bool LooksPrivate(std::string_view text) {
  constexpr int kDigitsOfAnExtension = 5;
  return (text.size() > 1 && text.contains('@')) || text.contains("://") || text.contains("www.") ||
         std::ranges::count_if(text, absl::ascii_isdigit) >= kDigitsOfAnExtension;
}

size_t FindInvalidUtf8(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    if (U8_IS_SINGLE(text[offset])) offset = SkipAscii(text, offset);
    if (const size_t start = offset; NextCharacter(text, offset) < 0) return start;
  }
  return std::string_view::npos;
}

int32_t ReadCharacter(std::string_view text, size_t& offset) { return NextCharacter(text, offset); }

size_t CountCharacters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return !U8_IS_TRAIL(byte); });
}

bool StartsWithLetter(std::string_view text) {
  size_t offset = 0;
  return !text.empty() && u_isalpha(NextCharacter(text, offset));
}

bool IsCapitalized(std::string_view text) {
  size_t offset = 0;
  return !text.empty() && u_isupper(NextCharacter(text, offset));
}

std::string Capitalize(std::string_view text, int count) {
  std::string result;
  size_t offset = 0;
  for (; count > 0 && offset < text.size(); --count) {
    AppendCharacter(u_toupper(NextCharacter(text, offset)), result);
  }
  return result.append(text.substr(offset));
}

std::string_view Lowercase(std::string_view text, std::string& buffer) {
  // Words are too short for a vectorised loop to pay, and an early exit keeps this one plain.
  const auto may_change = [](unsigned char byte) {
    return byte >= 0x80 || (byte >= 'A' && byte <= 'Z');
  };
  size_t same = 0;
  while (same < text.size() && !may_change(text[same])) ++same;
  if (same == text.size()) return text;

  buffer.clear();
  for (size_t offset = 0; offset < text.size();) {
    if (U8_IS_SINGLE(text[offset])) {
      buffer.push_back(absl::ascii_tolower(text[offset++]));
    } else {
      AppendCharacter(u_tolower(NextCharacter(text, offset)), buffer);
    }
  }
  return buffer;
}

std::string_view Fold(std::string_view text, std::string& buffer) {
  constexpr std::string_view kApostrophe = "\u2019";
  const std::string_view lower = Lowercase(text, buffer);
  if (lower.data() == text.data()) return text;
  for (size_t at = 0; (at = buffer.find(kApostrophe, at)) != std::string::npos;) {
    buffer.replace(at, kApostrophe.size(), "'");
  }
  return buffer;
}

std::string_view Shape(std::string_view text, std::string& buffer) {
  constexpr size_t kLongestShape = 6;
  buffer.clear();
  UChar32 previous = 0;
  for (size_t offset = 0; offset < text.size() && buffer.size() < kLongestShape;) {
    const UChar32 shape = ShapeOf(NextCharacter(text, offset));
    if (shape != previous) AppendCharacter(shape, buffer);
    previous = shape;
  }
  return buffer;
}

std::string_view Prefix(std::string_view text, int count) {
  size_t end = 0;
  for (; count > 0 && end < text.size(); --count) NextCharacter(text, end);
  return text.substr(0, end);
}

std::string_view Suffix(std::string_view text, int count) {
  size_t start = text.size();
  while (count > 0 && start > 0) {
    --start;
    if (!U8_IS_TRAIL(text[start])) --count;
  }
  return text.substr(start);
}

std::string_view Truncate(std::string_view text, size_t bytes) {
  if (text.size() <= bytes) return text;
  for (int back = 1; back < U8_MAX_LENGTH && bytes > 0 && U8_IS_TRAIL(text[bytes]); ++back) --bytes;
  return text.substr(0, bytes);
}

void AppendWithoutSpaces(std::string_view text, std::string& result) {
  for (size_t start = 0, end = 0; start < text.size(); start = end) {
    const UChar32 character = NextCharacter(text, end);
    if (character > ' ' && character < 0x80) {
      result.push_back(text[start]);
    } else if (u_charType(character) != U_SPACE_SEPARATOR) {
      result.append(text.substr(start, end - start));
    }
  }
}

bool IsAllPunctuation(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    if (!u_ispunct(NextCharacter(text, offset))) return false;
  }
  return true;
}

int DisplayWidth(std::string_view text) {
  int width = 0;
  for (size_t offset = 0; offset < text.size();) {
    const UChar32 character = NextCharacter(text, offset);
    if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
    const int kind = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

std::string Quote(std::string_view text) {
  const std::string_view shown = Prefix(text, 40);
  std::string quoted = "\"";
  for (size_t offset = 0; offset < shown.size();) {
    const UChar32 character = NextCharacter(shown, offset);
    AppendCharacter(u_iscntrl(character) ? ' ' : character, quoted);
  }
  return quoted + (shown.size() < text.size() ? "...\"" : "\"");
}

}  // namespace arcwise
