#ifndef ARCWISE_TEXT_TAGGING_WORD_FEATURES_H_
#define ARCWISE_TEXT_TAGGING_WORD_FEATURES_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "linear/feature_file.h"
#include "linear/items.h"
#include "linear/word_table.h"
#include "model/hashed_table.h"

namespace arcwise {

// The classifiers of one pass: one scores the parts of a word's tag, and one each pair of tags.
struct PassNotations {
  Notation words;
  Notation pairs;
};
const PassNotations& CategoryNotations();
const PassNotations& TagNotations();

// The templates that a new tagger is trained with, and the means to read any tagger's.
std::string_view TaggerTemplates();
FeatureFile ReadTaggerTemplates(std::string_view text, std::string_view name);

// How often training had a word as a verb or an auxiliary. Two bits of its ambiguity class hold it.
enum VerbUse : uint8_t { kUnseenWord, kNeverVerb, kSometimesVerb, kMostlyVerb };

// What the tagger reads in a form, beyond what a WordTable holds.
struct Spelling {
  // By the hash of a folded form, `ambiguities` has a hash of the categories that it was seen with.
  static Spelling Of(std::string_view form, const HashedTable& ambiguities, std::string& buffer);

  std::array<uint32_t, 3> prefixes;  // Of one character, two, and so on.
  std::array<uint32_t, 5> suffixes;
  uint32_t marks;
  uint32_t ambiguity;
  uint32_t stem;
  bool is_capitalized;
  VerbUse verb_use;
};

// Describes the words of some sentences to the classifiers. They are numbered through, from 0.
class WordFeatures {
 public:
  void Clear();
  void Add(WordTable::Rows rows, std::span<const Spelling> sentence);

  WordTable::Row RowOf(int word) const { return entries_[places_[word]].row; }
  bool EndsSentence(int word) const { return entries_[places_[word] + 1].row == WordTable::kNone; }

  // Shows the second pass what the first has chosen.
  void SetCategories(std::span<const int> categories);

  void AddItem(int word, Items& items) const;

 private:
  static constexpr int kMargin = 3;  // Blank entries surround each sentence.

  struct Entry : Spelling {
    WordTable::Row row;
    int casing;
    int verbs;  // Whether there are likely or possible verbs elsewhere in its sentence, on each
                // side.
    int place;
    int category;
  };

  std::vector<Entry> entries_;
  std::vector<int> places_;  // Of the words among the entries.
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_WORD_FEATURES_H_
