#ifndef ARCWISE_TEXT_LEMMATIZING_LEMMA_TABLES_H_
#define ARCWISE_TEXT_LEMMATIZING_LEMMA_TABLES_H_

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "conll/sentence.h"
#include "model/archive.h"
#include "model/hashed_table.h"
#include "text/lemmatizing/lemma_rule.h"

namespace arcwise {

// A tagged word, as keys to look up.
struct LemmaKeys {
  // The levels of a key: the form, and the form in lower case, each with all its tags and then with
  // UPOS alone. Format version 1 has more, for ever shorter endings.
  static constexpr int kLowerWithTags = 1;
  static constexpr int kLowerWithUpos = 3;
  static constexpr int kWordLevels = 4;
  static constexpr int kLongestEnding = 7;
  static constexpr int kLevels = kWordLevels + 2 * (kLongestEnding + 1);

  // `buffer` must not change while the object is in use.
  LemmaKeys(const Word& word, const Orthography& orthography, std::string& buffer);

  uint64_t Key(int level) const;
  // That of the rules which take this ending off a word of this UPOS.
  uint64_t KeyOfEnding(std::string_view ending) const;
  // Tells apart "word", "Word", "WORD" and "WoRd".
  int Casing() const;

  std::string_view form;
  std::string_view lower;
  uint64_t coarse_tag;
  uint64_t whole_tag;
};

bool FollowsNumber(std::span<const Word> words, int index);

// What a lemmatiser knows apart from its weights. It holds no word, but only hashes of them.
struct LemmaTables {
  static constexpr int kNoRule = -1;

  LemmaTables() = default;
  explicit LemmaTables(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // The rule of the first of these levels that has one which applies.
  int Look(const LemmaKeys& keys, int first_level, int end_level) const;
  std::span<const int> Candidates(uint64_t key) const;
  void AddCandidate(uint32_t key, int rule);

  Orthography orthography;
  std::vector<LemmaRule> rules;
  HashedTable rule_of_key;
  HashedTable units;  // Words that were spelled out only after a number, as "PM" is to "p.m.".
  bool has_endings = false;  // Whether that has keys beyond the word levels.
  // The rules to rank: for an ending or, where its context decides, for a word with its tags.
  absl::flat_hash_map<uint32_t, std::vector<int>> candidates;
  // For each fact about lemmas, such as that "see" is a verb, the one word that showed it, or 0 if
  // several did. So training can ask what the other words showed.
  HashedTable witnesses;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_LEMMATIZING_LEMMA_TABLES_H_
