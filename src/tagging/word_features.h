#ifndef ARCWISE_TAGGING_WORD_FEATURES_H_
#define ARCWISE_TAGGING_WORD_FEATURES_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "learning/feature_file.h"
#include "learning/items.h"
#include "learning/word_table.h"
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

// Describes the words of one sentence to the classifiers, beyond what a WordTable holds.
class WordFeatures {
 public:
  // By the hash of a folded form, `ambiguities` has a hash of the categories that it was seen with.
  void Index(const Sentence& sentence, const HashedTable& ambiguities);

  // Shows the second pass what the first has chosen.
  void SetCategories(std::span<const int> categories);

  // Adds the item of the word at `index`. `rows` are those of the same sentence.
  void AddWord(WordTable::Rows rows, int index, Items& items) const;

 private:
  static constexpr int kMargin = 3;  // Blank entries lie at both ends.

  struct Entry {
    std::array<uint32_t, 3> prefixes;  // Of one character, two, and so on.
    std::array<uint32_t, 5> suffixes;
    uint32_t marks;
    uint32_t ambiguity;
    uint32_t stem;
    int category;
  };

  std::vector<Entry> entries_;
  int casing_ = 0;
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_TAGGING_WORD_FEATURES_H_
