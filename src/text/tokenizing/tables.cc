#include "text/tokenizing/tables.h"

#include <algorithm>

#include "base/unicode.h"

namespace arcwise {
namespace {

constexpr std::string_view kSpacedKindsKey = "text/tokenizer/spaced-kinds";
constexpr std::string_view kUnbrokenKey = "text/tokenizer/unbroken";
constexpr std::string_view kWordHabitsKey = "text/tokenizer/habits";
constexpr std::string_view kAbbreviationsKey = "text/tokenizer/abbreviations";

}  // namespace

TokenizerTables TokenizerTables::Load(const Archive& archive) {
  TokenizerTables tables = {.spaced_kinds = archive.Array<uint64_t>(kSpacedKindsKey, 1)[0],
                            .habits = HashedTable(archive, kWordHabitsKey),
                            .knows_starts = archive.Has(kUnbrokenKey),
                            .abbreviations = HashedTable(archive, kAbbreviationsKey, 2),
                            .expansions = Expansions(archive),
                            .splits = SplitTables(archive)};
  if (tables.knows_starts)
    std::ranges::copy(archive.Array<uint16_t>(kUnbrokenKey, kTokenTypes), tables.unbroken.begin());
  return tables;
}

void TokenizerTables::Save(ArchiveWriter& writer) const {
  writer.PutArray(kSpacedKindsKey, std::span(&spaced_kinds, 1));
  if (knows_starts) writer.PutArray(kUnbrokenKey, unbroken);
  habits.Save(writer, kWordHabitsKey);
  abbreviations.Save(writer, kAbbreviationsKey);
  expansions.Save(writer);
  splits.Save(writer);
}

bool TokenizerTables::MayJoin(const Token& left, const Token& right) const {
  if (left.is_whole || right.is_whole) return false;
  const std::string_view gap = left.GapBefore(right);
  return gap.empty() || ((spaced_kinds & BitOf(left, right)) != 0 &&
                         (gap == " " || gap == "\u00A0" || gap == "\u202F"));
}

AbbreviationKind TokenizerTables::AbbreviationKindOf(std::string_view word) const {
  constexpr size_t kLongestShortWord = 3;
  if (!StartsWithLetter(word)) return AbbreviationKind::kNone;
  const size_t length = CountCharacters(word);
  if (length == 1) return AbbreviationKind::kInitial;
  if (const std::optional<uint32_t> known = abbreviations.Find(Hash(word)))
    return static_cast<AbbreviationKind>(*known);
  if (Prefix(word, 3).contains('.')) return AbbreviationKind::kListed;
  return length <= kLongestShortWord && !HabitOf(word) ? AbbreviationKind::kShort
                                                       : AbbreviationKind::kNone;
}

}  // namespace arcwise
