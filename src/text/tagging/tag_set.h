#ifndef ARCWISE_TEXT_TAGGING_TAG_SET_H_
#define ARCWISE_TEXT_TAGGING_TAG_SET_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"
#include "model/archive.h"
#include "model/vocabulary.h"

namespace arcwise {

// The three tag columns of a word. Taggers choose them together, so they never contradict.
struct Tag {
  std::string_view upos = kBlank;
  std::string_view xpos = kBlank;
  std::string_view feats = kBlank;

  static Tag Of(const Word& word) { return {word.upos, word.xpos, word.feats}; }

  // The columns, joined by tabs.
  std::string Name() const;

  // Those that are not blank, joined by slashes.
  std::string Shown() const;

  bool IsBlank() const { return upos == kBlank && xpos == kBlank && feats == kBlank; }

  // Whether it has whatever the word has been given already.
  bool Fits(const Word& word) const;

  // Sets the word's blank columns.
  void Fill(Word& word) const;
};

// Every tag of a treebank, numbered from the commonest. There is at least one.
class TagSet {
 public:
  static constexpr std::string_view kTaggerKey = "text/tagger/tags";

  // The tags that `start` has under `key`, if any, keep their numbers.
  explicit TagSet(std::span<const Sentence> sentences, const Archive* start = nullptr,
                  std::string_view key = kTaggerKey);
  explicit TagSet(const Archive& archive, std::string_view key = kTaggerKey);
  TagSet(const TagSet&) = delete;
  TagSet& operator=(const TagSet&) = delete;
  void Save(ArchiveWriter& writer, std::string_view key = kTaggerKey) const {
    names_.Save(writer, key);
  }

  int size() const { return names_.size(); }
  const Tag& operator[](int number) const { return tags_[number]; }

  // The number of each word's tag. Empty if any is not in the set.
  std::vector<int> NumbersOf(const Sentence& sentence) const;

 private:
  void SplitNames();

  Vocabulary names_;
  std::vector<Tag> tags_;  // Views of the names.
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_TAG_SET_H_
