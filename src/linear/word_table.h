#ifndef ARCWISE_LINEAR_WORD_TABLE_H_
#define ARCWISE_LINEAR_WORD_TABLE_H_

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "conll/sentence.h"
#include "linear/word_classes.h"

namespace arcwise {

// What a template can ask of a word. docs/features.md defines each. They are read four at a time,
// so those that templates use together stand together.
// clang-format off
enum class Attribute {
  kLower, kLemma, kUpos, kMorph,
  kWord, kPrefix, kSuffix, kShape,
  kTag, kFeats
};
// clang-format on
inline constexpr std::array<std::string_view, 10> kAttributeNames = {
    "lower", "lemma", "upos", "morph", "word", "prefix", "suffix", "shape", "tag", "feats"};

// What some templates need of a WordTable.
struct WordNeeds {
  std::bitset<kAttributeNames.size()> attributes;
  bool exact = false;       // Whether to keep 64 bits of each hash rather than 32.
  bool summary = false;     // Whether anything is asked of the tags but `upos`.
  bool morphology = false;  // Whether that includes `morph` or an agreement.

  bool Has(Attribute attribute) const { return attributes[static_cast<int>(attribute)]; }
  WordNeeds operator|(const WordNeeds& other) const {
    return {attributes | other.attributes, exact || other.exact, summary || other.summary,
            morphology || other.morphology};
  }
};

// The words of some sentences as rows of hashes, one for each attribute. This is the only place
// where a perceptron meets a string. It needs no vocabulary: an unknown word just has no weights.
class WordTable {
 public:
  // A word, as the offset of its row. Blank rows surround each sentence.
  using Row = int32_t;
  static constexpr Row kNone = 0;
  static constexpr int kRowSize = kAttributeNames.size() + 2;
  static constexpr int kFarthestNeighbour = 2;
  static constexpr int kPrefixLength = 4;
  static constexpr int kSuffixLength = 3;

  // The rows of one sentence, by position, until the table next changes. The root is at 0. Position
  // -1 and the first kOverhang past the end are no word, whose row is kNone.
  using Rows = const Row*;
  static constexpr int kOverhang = 4;

  WordTable(const WordClasses& classes, WordNeeds needs) : classes_(classes), needs_(needs) {}

  // For words that have no tags yet.
  explicit WordTable(WordNeeds needs);

  void Fill(std::span<const Sentence> sentences);

  // Or, a sentence at a time. A bare sentence is read as if LEMMA, XPOS and FEATS were blank.
  void Clear();
  Rows Add(const Sentence& sentence, bool bare);

  const WordClasses& classes() const { return classes_; }
  Rows rows(int sentence) const { return &rows_[roots_[sentence]]; }

  // The low (0) or high (1) halves of the hashes, to be indexed by a row plus an attribute.
  const uint32_t* cells(int half) const { return cells_[half].data() + kOrigin; }

  // Of the word's coarse tag by frequency, at most 31.
  int TagRank(Row word) const { return static_cast<int>(cells(0)[word + kRankCell]); }

  // For each agreement feature, whether two words have the same value, differ, or lack one.
  int Agreement(Row first, Row second) const {
    // Sets the top bit of each byte that is not zero.
    const auto present = [](uint32_t bytes) {
      return (((bytes & 0x7f7f7f7f) + 0x7f7f7f7f) | bytes) & 0x80808080;
    };
    const uint32_t a = cells(0)[first + kAgreementCell];
    const uint32_t b = cells(0)[second + kAgreementCell];
    const uint32_t both = present(a) & present(b);
    return static_cast<int>(both >> 7 | (both & present(a ^ b)) >> 6);
  }

 private:
  static constexpr int kOrigin = kFarthestNeighbour * kRowSize;
  static constexpr int kRankCell = kAttributeNames.size();
  static constexpr int kAgreementCell = kRankCell + 1;

  // The hashes that follow from a form alone. Those of recent forms are kept, as half of any text
  // is a few hundred words.
  struct Spelled {
    uint64_t form;
    uint64_t lower;
    uint64_t prefix;
    uint64_t suffix;
    uint64_t shape;
  };
  static constexpr size_t kRecentForms = 2048;

  Spelled Spell(std::string_view form, uint64_t hash);
  Row AddRows(int count);
  void Set(Row row, Attribute attribute, uint64_t hash);
  void SetSpelling(Row row, const Word& word);
  void SetTags(Row row, const Word& word);

  const WordClasses& classes_;
  WordNeeds needs_;
  std::array<std::vector<uint32_t>, 2> cells_;
  std::vector<Row> rows_;
  std::vector<size_t> roots_;  // In rows_.
  std::vector<Spelled> recent_ = std::vector<Spelled>(kRecentForms);
  absl::flat_hash_map<uint64_t, WordClasses::Summary> summaries_;  // By the hash of all the tags.
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_WORD_TABLE_H_
