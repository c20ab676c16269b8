#ifndef ARCWISE_ENCODER_SUBWORDS_CHARACTER_TABLE_H_
#define ARCWISE_ENCODER_SUBWORDS_CHARACTER_TABLE_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace arcwise::nn {

// SentencePiece's table of what to write for some characters, such as "fi" for its ligature. It is
// the size of a trie, that trie as a double array, and then the replacements, each ended by a zero.
class CharacterTable {
 public:
  // The bytes are aligned, and outlive the table. If they are damaged, less is replaced.
  explicit CharacterTable(std::string_view bytes);

  // As Hugging Face applies it: to a short cluster of characters as a whole, or else to each.
  std::string Apply(std::string_view text) const;

 private:
  // For the shortest start of `text` that the trie has.
  std::optional<std::string_view> Find(std::string_view text) const;

  std::span<const uint32_t> trie_;
  std::string_view replacements_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_SUBWORDS_CHARACTER_TABLE_H_
