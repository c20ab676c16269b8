#ifndef ARCWISE_TEXT_TOKENIZING_TABLES_H_
#define ARCWISE_TEXT_TOKENIZING_TABLES_H_

#include <array>
#include <cstdint>
#include <string_view>

#include "model/archive.h"
#include "model/hashed_table.h"
#include "text/tokenizing/expansions.h"
#include "text/tokenizing/splitter.h"
#include "text/tokenizing/token_type.h"

namespace arcwise {

// How a common word is used. A rare one has no habit.
struct Habit {
  uint32_t has_capital : 1;     // Usually, even within a sentence.
  uint32_t tag : 28;            // The number of its usual one.
  uint32_t starts : 1;          // It often starts a sentence.
  uint32_t goes_on : 1;         // It hardly ever ends one.
  uint32_t is_no_greeting : 1;  // No sentence ended in it and a comma, as one may in "Dear Ann,".
};

// How much a word looks like an abbreviation, if a full stop follows it.
enum class AbbreviationKind : uint8_t {
  kListed,   // It is known as one.
  kClipped,  // It is no common word, but the start of one.
  kInitial,
  kShort,  // It is no common word either.
  kNone,
};

// What a tokeniser knows apart from its weights.
struct TokenizerTables {
  static TokenizerTables Load(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // One bit for each pair of kinds of piece.
  static uint64_t BitOf(const Token& left, const Token& right) {
    return uint64_t{1} << (8 * static_cast<int>(left.kind) + static_cast<int>(right.kind));
  }
  // Whether two neighbouring pieces are candidates for one token.
  bool MayJoin(const Token& left, const Token& right) const;
  bool MayEnd(TokenType left, TokenType right) const {
    return (unbroken[static_cast<int>(left)] >> static_cast<int>(right) & 1) == 0;
  }

  // These take folded text, which for the second is without its full stop.
  std::optional<Habit> HabitOf(std::string_view form) const {
    return habits.Find(Hash(form)).transform([](uint32_t bits) {
      return std::bit_cast<Habit>(bits);
    });
  }
  AbbreviationKind AbbreviationKindOf(std::string_view word) const;

  uint64_t spaced_kinds = 0;  // Of the pieces that the treebank joins across a space.
  // For each type of token, a bit for each type before which a sentence hardly ever ends.
  std::array<uint16_t, kTokenTypes> unbroken = {};
  HashedTable habits;
  bool knows_starts = true;   // The habits of format version 1 have only tags and capitals.
  HashedTable abbreviations;  // The words that are kListed or kClipped.
  Expansions expansions;
  SplitTables splits;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TABLES_H_
