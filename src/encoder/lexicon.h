#ifndef ARCWISE_ENCODER_LEXICON_H_
#define ARCWISE_ENCODER_LEXICON_H_

#include <boost/container/small_vector.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "conll/sentence.h"
#include "encoder/settings.h"
#include "model/archive.h"

namespace arcwise::nn {

enum Attribute : uint8_t {
  kLowercase,  // The attribute that pre-trained vectors stand for.
  kForm,
  kPrefix,
  kSuffix,
  kShape,
  kCoarseTag,
  kFineTag,
  kMorpheme,  // One pair of FEATS, such as Case=Dat.
  kAttributeCount,
};

// One thing that is true of a word.
struct Feature {
  Feature(Attribute of, std::string_view text);

  bool is_tag() const { return attribute >= kCoarseTag; }

  Attribute attribute;
  bool is_blank;
  uint64_t key;
};

template <typename Visit>
void ForEachWord(std::span<const Sentence> sentences, const Visit& visit) {
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) visit(word);
  }
}

// Gives the features of words their rows in one embedding.
class Lexicon {
 public:
  // A net has one lexicon for the forms of words, and one for their tags.
  enum class Kind { kWords, kTags };

  using Features = boost::container::small_vector<Feature, 16>;

  // The first rows stand for no word, the root, and a blank or unknown value of each attribute.
  static constexpr int kAbsentRow = 0;
  static constexpr int kRootRow = 1;
  static constexpr int UnknownRow(Attribute attribute) { return kRootRow + 1 + attribute; }
  static constexpr int kFirstLearnedRow = kRootRow + 1 + kAttributeCount;

  // Where an archive lists the lower-case forms that have rows. Parsing needs only their hashes.
  static constexpr std::string_view kFormsKey = "words/forms";

  // Has only those rows. The settings choose the features.
  Lexicon(Kind kind, const InputSettings& settings);
  Lexicon(Kind kind, const InputSettings& settings, const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // What the archive's keys for the lexicon and its embedding start with.
  std::string_view name() const { return kind_ == Kind::kWords ? "words" : "tags"; }

  int size() const { return kFirstLearnedRow + static_cast<int>(keys_.size()); }

  Features FeaturesOf(const Word& word) const;

  // A hash that two words share only if they have the same features. It is quicker to find.
  uint64_t Identity(const Word& word) const;

  // Returns whether the feature was new.
  bool Add(const Feature& feature);

  int Row(const Feature& feature) const {
    const auto entry = rows_.find(feature.key);
    return entry == rows_.end() ? UnknownRow(feature.attribute) : entry->second;
  }

  // The row of each feature of `word`, in `rows`.
  std::span<const int> Rows(const Word& word, std::vector<int>& rows) const;

 private:
  Kind kind_;
  bool is_rich_;
  bool keeps_case_;
  std::vector<uint64_t> keys_;
  absl::flat_hash_map<uint64_t, int> rows_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_LEXICON_H_
