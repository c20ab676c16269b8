#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <array>
#include <string>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"
#include "encoder/subwords/subwords.h"

namespace arcwise::nn {
namespace {

enum class CharacterClass { kLetter, kNumber, kSpace, kOther };

// Moves past a character.
CharacterClass TakeClass(std::string_view text, size_t& at) {
  const int32_t character = ReadCharacter(text, at);
  if ((U_GET_GC_MASK(character) & U_GC_L_MASK) != 0) return CharacterClass::kLetter;
  if ((U_GET_GC_MASK(character) & U_GC_N_MASK) != 0) return CharacterClass::kNumber;
  return u_isUWhiteSpace(character) != 0 ? CharacterClass::kSpace : CharacterClass::kOther;
}

// No merge crosses the end of what GPT-2's pattern matches:
//   's|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+
size_t LengthOfRun(std::string_view text) {
  for (const std::string_view clitic : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
    if (text.starts_with(clitic)) return clitic.size();
  }
  size_t last = text.size() > 1 && text[0] == ' ' ? 1 : 0;
  size_t end = last;
  const CharacterClass kind = TakeClass(text, end);
  for (size_t next = end; next < text.size() && TakeClass(text, next) == kind;)
    last = std::exchange(end, next);
  return kind == CharacterClass::kSpace && end < text.size() && last > 0 ? last : end;
}

class BytePairs final : public Subwords {
 public:
  explicit BytePairs(const Archive& archive) : Subwords(archive) {
    // The vocabulary spells a byte that does not print with one of the characters from U+0100 on.
    for (int32_t byte = 0, spare = 0x100; byte < std::ssize(bytes_); ++byte) {
      const bool prints = (byte > ' ' && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
      std::string piece;
      const int number = Find(icu::UnicodeString(prints ? byte : spare++).toUTF8String(piece));
      bytes_[byte] = number != kAbsent ? number : marks().unknown;
    }
    const std::span<const int> merges = archive.Array<int>(kMergesKey);
    merges_.reserve(merges.size() / 3);
    for (int i = 0; i + 2 < std::ssize(merges); i += 3) {
      archive.Require(0 <= merges[i + 2] && merges[i + 2] < size(), kMergesKey);
      merges_[{merges[i], merges[i + 1]}] = {i, merges[i + 2]};
    }
  }

  void Split(std::string_view word, std::vector<int>& subwords) const override {
    const std::string text = Concat(word.empty() || word.starts_with(' ') ? "" : " ", word);
    for (std::string_view rest = text; !rest.empty();) {
      const size_t first = subwords.size();
      const size_t length = LengthOfRun(rest);
      for (const char byte : rest.substr(0, length))
        subwords.push_back(bytes_[static_cast<uint8_t>(byte)]);
      while (MergeOnce(subwords, first)) {
      }
      rest.remove_prefix(length);
    }
  }

 private:
  struct Merge {
    int rank;
    int result;
  };

  bool MergeOnce(std::vector<int>& subwords, size_t first) const {
    const Merge* best = nullptr;
    size_t place = 0;
    for (size_t i = first; i + 1 < subwords.size(); ++i) {
      const auto found = merges_.find({subwords[i], subwords[i + 1]});
      if (found == merges_.end() || (best != nullptr && best->rank <= found->second.rank)) continue;
      best = &found->second;
      place = i;
    }
    if (best == nullptr) return false;
    subwords[place] = best->result;
    subwords.erase(subwords.begin() + static_cast<ptrdiff_t>(place) + 1);
    return true;
  }

  std::array<int, 256> bytes_ = {};
  absl::flat_hash_map<std::pair<int, int>, Merge> merges_;
};

}  // namespace

std::unique_ptr<const Subwords> LoadBytePairs(const Archive& archive) {
  return std::make_unique<BytePairs>(archive);
}

}  // namespace arcwise::nn
