#include "text/tagging/tag_set.h"

#include <algorithm>
#include "base/strings.h"
#include "conll/layout.h"

namespace arcwise {

std::string Tag::Name() const { return Concat(upos, "\t", xpos, "\t", feats); }

std::string Tag::Shown() const {
  std::vector<std::string_view> columns = {upos, xpos, feats};
  std::erase(columns, kBlank);
  return Join(columns, "/");
}

bool Tag::Fits(const Word& word) const {
  return (word.upos == kBlank || word.upos == upos) && (word.xpos == kBlank || word.xpos == xpos) &&
         (word.feats == kBlank || word.feats == feats);
}

void Tag::Fill(Word& word) const {
  if (word.upos == kBlank) word.upos = upos;
  if (word.xpos == kBlank) word.xpos = xpos;
  if (word.feats == kBlank) word.feats = feats;
}

TagSet::TagSet(std::span<const Sentence> sentences, const Archive* start, std::string_view key) {
  if (start != nullptr && start->Has(key)) names_ = Vocabulary(*start, key);
  Tally tally;
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) tally.Add(Tag::Of(word).Name());
  }
  for (const Tally::Entry& entry : tally.Ranked()) names_.Add(entry.text);

  SplitNames();
}

TagSet::TagSet(const Archive& archive, std::string_view key) : names_(archive, key) {
  archive.Require(size() > 0, key);
  SplitNames();
  for (const Tag& tag : tags_) {
    archive.Require(IsCell(tag.upos) && IsCell(tag.xpos) && IsCell(tag.feats), key);
  }
}

void TagSet::SplitNames() {
  for (std::string_view name : names_.strings()) {
    tags_.push_back({TakeUntil(name, '\t'), TakeUntil(name, '\t'), name});
  }
}

std::vector<int> TagSet::NumbersOf(const Sentence& sentence) const {
  std::vector<int> numbers;
  numbers.reserve(sentence.words.size());
  for (const Word& word : sentence.words) numbers.push_back(names_.Find(Tag::Of(word).Name()));
  if (std::ranges::contains(numbers, Vocabulary::kAbsent)) numbers.clear();
  return numbers;
}

}  // namespace arcwise
