#include "classification/word_splitter.h"

#include <unicode/uchar.h>

#include <array>
#include <cstdint>

#include "base/unicode.h"

namespace arcwise {
namespace {

enum class Sort : uint8_t { kSpace, kLetter, kPunctuation, kSingle };

constexpr auto kAsciiSorts = [] {
  std::array<Sort, 128> sorts{};
  for (int byte = '!'; byte <= '~'; ++byte) {
    const bool is_letter =
        (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
    sorts[byte] = is_letter ? Sort::kLetter : Sort::kPunctuation;
  }
  return sorts;
}();

Sort SortOfOther(int32_t character) {
  constexpr int32_t kEmojiStyle = 0xFE0F;
  if (character < 0 || character == kEmojiStyle || u_isUWhiteSpace(character) != 0 ||
      u_charType(character) == U_FORMAT_CHAR)
    return Sort::kSpace;
  if (u_hasBinaryProperty(character, UCHAR_IDEOGRAPHIC) != 0) return Sort::kSingle;
  return (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0
             ? Sort::kLetter
             : Sort::kSingle;
}

// Moves past a character.
Sort TakeSort(std::string_view text, size_t& at) {
  const auto byte = static_cast<uint8_t>(text[at]);
  if (byte >= kAsciiSorts.size()) return SortOfOther(ReadCharacter(text, at));
  ++at;
  return kAsciiSorts[byte];
}

bool IsAddress(std::string_view chunk) {
  const size_t at = chunk.find('@', 1);
  return chunk.contains("://") || chunk.starts_with("www.") ||
         (at != chunk.npos && chunk.substr(0, chunk.size() - 2).find('.', at) != chunk.npos &&
          kAsciiSorts[static_cast<uint8_t>(chunk[at - 1])] == Sort::kLetter);
}

}  // namespace

std::span<const std::string_view> WordSplitter::Split(std::string_view text) {
  if (!IsNfc(text)) text = normal_ = ToNfc(text);
  text = Fold(text, folded_);
  words_.clear();
  for (size_t end = 0; end < text.size(); ++end) {
    const size_t start = end;
    while (end < text.size() && text[end] >= 'a' && text[end] <= 'z') ++end;
    const size_t letters_end = end;
    while (end < text.size() && static_cast<uint8_t>(text[end]) > ' ') ++end;
    const std::string_view chunk(text.data() + start, end - start);
    if (end > letters_end) {
      SplitChunk(chunk);
    } else if (!chunk.empty()) {
      words_.push_back(chunk);
    }
  }
  return words_;
}

// In a script without spaces, an address has words right beside it.
void WordSplitter::SplitChunk(std::string_view chunk) {
  size_t done = 0;
  for (size_t start = 0, end = 0; start + 6 < chunk.size(); start = end + 1) {
    for (end = start; end < chunk.size() && static_cast<uint8_t>(chunk[end]) < kAsciiSorts.size();)
      ++end;
    if (end - start <= 6 || !IsAddress(chunk.substr(start, end - start))) continue;
    SplitBySort(chunk.substr(done, start - done));
    words_.emplace_back("<address>");
    done = end;
  }
  SplitBySort(chunk.substr(done));
}

void WordSplitter::SplitBySort(std::string_view chunk) {
  size_t start = 0;
  Sort current = Sort::kSpace;
  for (size_t at = 0; at < chunk.size();) {
    const size_t here = at;
    Sort sort = TakeSort(chunk, at);
    if (sort == current && sort != Sort::kSingle) continue;
    if (current != Sort::kSpace) words_.push_back(chunk.substr(start, here - start));
    if (size_t next = at; current == Sort::kLetter && chunk[here] == '\'' && at < chunk.size() &&
                          TakeSort(chunk, next) == Sort::kLetter)
      sort = Sort::kLetter;
    start = here;
    current = sort;
  }
  if (current != Sort::kSpace) words_.push_back(chunk.substr(start));
}

}  // namespace arcwise
