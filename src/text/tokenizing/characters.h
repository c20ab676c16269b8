#ifndef ARCWISE_TEXT_TOKENIZING_CHARACTERS_H_
#define ARCWISE_TEXT_TOKENIZING_CHARACTERS_H_

#include <cstdint>
#include <memory>
#include <string_view>

struct UBreakIterator;

namespace arcwise {

enum class CharacterKind : uint8_t {
  kSpace,     // White space, control characters and byte order marks: never part of a token.
  kLetter,    // Of a script that puts spaces between words.
  kUnspaced,  // A letter of a script that does not, such as Chinese or Thai.
  kDigit,
  kEmoji,
  kSymbol,  // Anything else, and ill-formed bytes.
};

CharacterKind KindOf(int32_t character);

// The number of bytes of kSpace with which `text` starts.
size_t LeadingSpaces(std::string_view text);

// Whether `text` is nothing but characters that end sentences, such as ?! or a danda.
bool IsTerminal(std::string_view text);

bool IsQuotationMark(std::string_view text);

// Whether the first character is a quotation mark or a closing bracket.
bool IsCloser(std::string_view text);

// Whether a grapheme cluster is sure to end between two characters, whatever surrounds them.
bool AreApart(int32_t first, int32_t second);

// Finds grapheme clusters: what a reader sees as one character, such as a flag or a letter with its
// accents. Each thread needs its own.
class Graphemes {
 public:
  Graphemes();

  // The bytes in the first cluster of `text`, which is short UTF-8 that starts with no space. The
  // cluster stops at any space.
  size_t FirstLength(std::string_view text);

 private:
  std::unique_ptr<UBreakIterator, void (*)(UBreakIterator*)> iterator_;  // Opened on first need.
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_CHARACTERS_H_
