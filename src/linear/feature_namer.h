#ifndef ARCWISE_LINEAR_FEATURE_NAMER_H_
#define ARCWISE_LINEAR_FEATURE_NAMER_H_

#include <span>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "linear/items.h"
#include "linear/templates.h"
#include "linear/word_table.h"

namespace arcwise {

// Spells out features, which a model knows only as hashes.
class FeatureNamer {
 public:
  // `words` holds the same sentences. Both outlive the namer.
  FeatureNamer(const WordTable& words, std::span<const Sentence> sentences);

  const WordTable& words() const { return words_; }

  // The feature that one of the templates gives an item, as in "s0.upos=DET b0.lower=cat".
  std::string Name(const Templates& templates, int index, const Items& items, int item) const;

 private:
  std::string CellText(int cell) const;
  std::string AttributeText(const Word& word, Attribute attribute) const;
  std::string MorphText(const Word& word) const;
  std::string NumberText(std::string_view atom, int value) const;

  const WordTable& words_;
  absl::flat_hash_map<WordTable::Row, const Word*> word_of_row_;  // Null for a root.
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_FEATURE_NAMER_H_
