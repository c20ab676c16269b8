#ifndef ARCWISE_DEPENDENCY_PHRASES_HEAD_TABLE_H_
#define ARCWISE_DEPENDENCY_PHRASES_HEAD_TABLE_H_

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "conll/sentence.h"
#include "model/archive.h"

namespace arcwise {

// A child of a phrase: a word, by its coarse tag, or another phrase, by its category.
struct Constituent {
  std::string_view name;
  bool is_word;
  bool is_punctuation = false;
  int index = 0;  // Among the sentence's words or phrases.
};

// The children of each of a sentence's RootedPhrases().
std::vector<std::vector<Constituent>> ChildrenOf(const Sentence& sentence,
                                                 std::span<const Phrase> phrases);

// Chooses the head child of a phrase. It is learned from counts in a treebank, and knows nothing of
// any language.
class HeadTable {
 public:
  explicit HeadTable(std::span<const Sentence> trees);
  explicit HeadTable(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  size_t HeadOf(std::string_view category, std::span<const Constituent> children) const;

 private:
  struct Preference {
    int32_t rank;        // The child with the lowest is the head.
    int32_t takes_last;  // Among children of that rank.
  };

  void Learn(std::string_view category, std::span<const std::vector<Constituent>> phrases,
             const std::map<std::string, double>& totals);

  absl::flat_hash_map<std::string, Preference> preferences_;  // By category and child.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_PHRASES_HEAD_TABLE_H_
