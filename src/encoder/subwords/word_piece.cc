#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "encoder/subwords/subwords.h"

namespace arcwise::nn {
namespace {

// The ranges that BERT was trained with.
bool IsChinese(int32_t character) {
  constexpr std::array<std::pair<int32_t, int32_t>, 7> kRanges = {{{0x3400, 0x4DBF},
                                                                   {0x4E00, 0x9FFF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x20000, 0x2A6DF},
                                                                   {0x2A700, 0x2B81F},
                                                                   {0x2B920, 0x2CEAF},
                                                                   {0x2F800, 0x2FA1F}}};
  return std::ranges::any_of(kRanges, [&](const auto& range) {
    return range.first <= character && character <= range.second;
  });
}

bool IsOfCategory(int32_t character, uint32_t categories) {
  return (U_GET_GC_MASK(character) & categories) != 0;
}

class WordPiece final : public Subwords {
 public:
  explicit WordPiece(const Archive& archive)
      : Subwords(archive), flags_(archive.Array<uint8_t>(kWordPieceFlagsKey, 4)) {}

  void Split(std::string_view word, std::vector<int>& subwords) const override {
    const std::string text = Normalized(word);
    size_t start = 0;
    for (size_t next = 0; next < text.size();) {
      const size_t here = next;
      const int32_t character = ReadCharacter(text, next);
      const bool stands_alone =
          character < 0x80 ? absl::ascii_ispunct(character) : IsOfCategory(character, U_GC_P_MASK);
      if (!stands_alone && u_isUWhiteSpace(character) == 0) continue;
      SplitRun(std::string_view(text).substr(start, here - start), subwords);
      if (stands_alone) SplitRun(std::string_view(text).substr(here, next - here), subwords);
      start = next;
    }
    SplitRun(std::string_view(text).substr(start), subwords);
  }

 private:
  enum Flag { kCleans, kPartsChinese, kStripsAccents, kLowers };

  bool Has(Flag flag) const { return flags_[flag] != 0; }

  std::string Normalized(std::string_view word) const {
    icu::UnicodeString text;
    for (size_t next = 0; next < word.size();) {
      const int32_t character = ReadCharacter(word, next);
      const bool is_control =
          character < 0 || character == 0xFFFD ||
          (IsOfCategory(character, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK) &&
           character != '\t' && character != '\n' && character != '\r');
      if (is_control && Has(kCleans)) continue;
      const bool is_parted = Has(kPartsChinese) && IsChinese(character);
      if (is_parted) text.append(u' ');
      text.append(character);
      if (is_parted) text.append(u' ');
    }
    UErrorCode error = U_ZERO_ERROR;
    if (Has(kStripsAccents)) text = icu::Normalizer2::getNFDInstance(error)->normalize(text, error);

    std::string result;
    for (int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) {
      if (Has(kStripsAccents) && IsOfCategory(text.char32At(i), U_GC_MN_MASK)) continue;
      icu::UnicodeString one(text.char32At(i));
      (Has(kLowers) ? one.toLower(icu::Locale::getRoot()) : one).toUTF8String(result);
    }
    return result;
  }

  // A run of letters is unknown as a whole if any part of it is.
  void SplitRun(std::string_view run, std::vector<int>& subwords) const {
    constexpr size_t kLongestRun = 100;
    const size_t before = subwords.size();
    bool is_known = CountCharacters(run) <= kLongestRun;
    for (std::string_view prefix; is_known && !run.empty(); prefix = "##") {
      std::string piece = Concat(prefix, run);
      while (piece.size() > prefix.size() && Find(piece) == kAbsent) piece.pop_back();
      is_known = piece.size() > prefix.size();
      subwords.push_back(Find(piece));
      run.remove_prefix(piece.size() - prefix.size());
    }
    if (is_known) return;
    subwords.resize(before);
    subwords.push_back(marks().unknown);
  }

  std::span<const uint8_t> flags_;
};

}  // namespace

std::unique_ptr<const Subwords> LoadWordPiece(const Archive& archive) {
  return std::make_unique<WordPiece>(archive);
}

}  // namespace arcwise::nn
