#ifndef ARCWISE_LINEAR_WORD_CLASSES_H_
#define ARCWISE_LINEAR_WORD_CLASSES_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"
#include "model/archive.h"
#include "model/vocabulary.h"

namespace arcwise {

// Which parts of XPOS and FEATS matter to syntax in one language. LearnWordClasses() finds them.
struct WordClasses {
  static constexpr size_t kMostAgreements = 4;

  // Stands for the XPOS column among the names of morphological features.
  static constexpr std::string_view kXpos = "XPOS";

  Vocabulary coarse_tags;                             // The commonest first.
  std::vector<std::vector<std::string>> refinements;  // For each, the features that subdivide it.
  std::vector<std::string> agreements;                // Features that heads and dependents share.
  Vocabulary fine_tags;                               // Any other XPOS counts as blank.

  bool has_lemmas = false;  // A column that training never saw is not read.
  bool has_feats = false;

  static WordClasses Load(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // The word without whatever is not read.
  Word Known(Word word) const;

  // What the tags of a word say.
  struct Summary {
    uint64_t coarse_tag;  // These three are hashes.
    uint64_t fine_tag;
    uint64_t feats;
    uint64_t morph;      // A hash of the coarse tag and the values of its refinements.
    uint32_t agreement;  // A byte for the value of each agreement feature, or 0 if it is absent.
    uint32_t rank;       // Of the coarse tag by frequency, at most 31.
  };
  Summary Summarize(const Word& word) const;
};

// The value that a word has for a feature or for kXpos. Empty if it has none.
std::string_view FeatureValue(const Word& word, std::string_view name);

// The name of each item of FEATS. An item without "=" is its own name.
std::vector<std::string_view> FeatureNames(const Word& word);

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_WORD_CLASSES_H_
