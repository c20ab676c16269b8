#include "encoder/subwords/character_table.h"

#include <unicode/ubrk.h>
#include <unicode/utext.h>

#include <cstring>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise::nn {

CharacterTable::CharacterTable(std::string_view bytes) {
  uint32_t size = 0;
  if (bytes.size() < sizeof size) return;
  std::memcpy(&size, bytes.data(), sizeof size);
  bytes.remove_prefix(sizeof size);
  if (size > bytes.size()) return;
  trie_ = {reinterpret_cast<const uint32_t*>(bytes.data()), size / sizeof(uint32_t)};
  replacements_ = bytes.substr(size);
}

// The units are those of the library Darts-clone.
std::optional<std::string_view> CharacterTable::Find(std::string_view text) const {
  constexpr size_t kLongestReplacement = 64;  // Unicode's own have at most 33 bytes.
  constexpr uint32_t kIsValue = 1U << 31;
  constexpr uint32_t kHasValue = 1U << 8;
  constexpr uint32_t kIsFar = 1U << 9;
  const auto unit = [&](uint32_t place) { return place < trie_.size() ? trie_[place] : kIsValue; };
  const auto children = [&](uint32_t place) {
    return place ^ (unit(place) >> 10 << ((unit(place) & kIsFar) != 0 ? 8 : 0));
  };
  uint32_t node = 0;
  for (const uint8_t byte : text) {
    node = children(node) ^ byte;
    if (byte == 0 || (unit(node) & (kIsValue | 0xFF)) != byte) break;
    if ((unit(node) & kHasValue) == 0) continue;
    std::string_view rest = replacements_.substr(
        std::min<size_t>(unit(children(node)) & ~kIsValue, replacements_.size()));
    rest = rest.substr(0, kLongestReplacement);
    return TakeUntil(rest, '\0');
  }
  return std::nullopt;
}

std::string CharacterTable::Apply(std::string_view text) const {
  constexpr size_t kLongestCluster = 5;
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUTextPointer characters(
      utext_openUTF8(nullptr, text.data(), std::ssize(text), &error));
  const icu::LocalUBreakIteratorPointer clusters(ubrk_open(UBRK_CHARACTER, "", nullptr, 0, &error));
  ubrk_setUText(clusters.getAlias(), characters.getAlias(), &error);
  if (U_FAILURE(error) != 0)
    Fail("cannot find the characters of ", Quote(text), ": ", u_errorName(error));

  std::string result;
  for (size_t start = 0; start < text.size();) {
    const std::string_view cluster = text.substr(start, ubrk_next(clusters.getAlias()) - start);
    start += cluster.size();
    if (const auto whole = cluster.size() <= kLongestCluster ? Find(cluster) : std::nullopt) {
      result += *whole;
      continue;
    }
    for (std::string_view rest = cluster; !rest.empty();) {
      const std::string_view character = Prefix(rest, 1);
      result += Find(character).value_or(character);
      rest.remove_prefix(character.size());
    }
  }
  return result;
}

}  // namespace arcwise::nn
