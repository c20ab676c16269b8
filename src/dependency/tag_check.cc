#include "dependency/tag_check.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

std::string SomeOf(const Vocabulary& tags) {
  std::vector<std::string> quoted;
  for (int i = 0; i < std::min(tags.size(), 3); ++i) quoted.push_back(Quote(tags[i]));
  return Join(quoted, ", ");
}

}  // namespace

bool LacksUpos(const Sentence& sentence) {
  return std::ranges::contains(sentence.words, kBlank, &Word::upos);
}

TagCheck::TagCheck(const Scheme& scheme, Parser::Needs needs, bool has_tagger)
    : scheme_(scheme),
      fine_(needs == Parser::Needs::kFineTags),
      are_optional_(needs == Parser::Needs::kOwnTagsOrNone),
      has_tagger_(has_tagger),
      known_(fine_ ? scheme.fine_tags() : scheme.coarse_tags()),
      applies_(needs != Parser::Needs::kNothing && !(known_.size() == 1 && known_[0] == kBlank)) {}

bool TagCheck::LacksTags(const Sentence& sentence) const {
  return applies_ && !are_optional_ && !has_tagger_ &&
         std::ranges::all_of(sentence.words,
                             [&](const Word& word) { return TagOf(word) == kBlank; });
}

void TagCheck::Check(std::span<const Sentence> sentences, Skipped* skipped) const {
  if (!applies_) return;
  CheckTagSet(sentences);
  for (const Sentence& sentence : sentences) {
    if (sentence.words.empty() || !LacksTags(sentence)) continue;
    std::string message =
        Concat(sentence.Place(0), ": found a sentence with no tags, expected UPOS or XPOS as in ",
               "training; tag the input first, or use a model from train --pipeline");
    if (skipped == nullptr) Fail(message);
    skipped->push_back(std::move(message));
  }
}

// A parser that tags finds the UPOS that goes with an XPOS.
bool TagCheck::IsKnown(const Word& word) const {
  return known_.Find(TagOf(word)) != Vocabulary::kAbsent ||
         (are_optional_ && word.upos == kBlank &&
          scheme_.fine_tags().Find(word.xpos) != Vocabulary::kAbsent);
}

void TagCheck::CheckTagSet(std::span<const Sentence> sentences) const {
  constexpr int kSample = 200;
  int most_words = 0;
  for (size_t i = 0; i < sentences.size() && most_words < kSample; ++i)
    most_words += sentences[i].length();
  int words = 0;
  int known = 0;
  Vocabulary strangers;
  for (auto sentence = sentences.begin(); sentence != sentences.end() && words < kSample;
       ++sentence) {
    if (has_tagger_ && LacksUpos(*sentence)) continue;
    for (const Word& word : sentence->words) {
      if (TagOf(word) == kBlank) continue;
      ++words;
      if (!IsKnown(word)) {
        strangers.Add(TagOf(word));
      } else if (3 * ++known > std::max(most_words, words)) {
        return;
      }
    }
  }
  // A small treebank leaves some tags unseen, and different tag sets share those of punctuation.
  if (strangers.size() < 3 || 3 * known > words) return;
  Fail(sentences.front().Place(), ": found tags from another tag set (", SomeOf(strangers),
       "), expected ", fine_ ? "XPOS" : "UPOS", " such as ", SomeOf(known_),
       "; tag the input as the training data was, or train on these tags");
}

}  // namespace arcwise
