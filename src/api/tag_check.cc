#include "api/tag_check.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

std::string Examples(const Vocabulary& tags) {
  std::vector<std::string> quoted;
  for (int i = 0; i < std::min(tags.size(), 3); ++i) quoted.push_back(Quote(tags[i]));
  return Join(quoted, ", ");
}

}  // namespace

TagCheck::TagCheck(const Scheme& scheme, Parser::Needs needs)
    : fine_(needs == Parser::Needs::kFineTags),
      known_(fine_ ? scheme.fine_tags() : scheme.coarse_tags()),
      applies_(needs != Parser::Needs::kNothing && !(known_.size() == 1 && known_[0] == kBlank)) {}

bool TagCheck::LacksTags(const Sentence& sentence) const {
  return applies_ && std::all_of(sentence.words.begin(), sentence.words.end(),
                                 [&](const Word& word) { return TagOf(word) == kBlank; });
}

std::string TagCheck::LackMessage(const Sentence& sentence) {
  return Concat(sentence.Place(0), ": found a sentence with no tags, expected UPOS or XPOS as in ",
                "training; tag the input first, or use a model from train --pipeline");
}

void TagCheck::CheckTagSet(std::span<const Sentence> sentences) const {
  if (!applies_) return;
  constexpr int kSample = 200;
  int words = 0;
  int known = 0;
  Vocabulary strangers;
  for (auto sentence = sentences.begin(); sentence != sentences.end() && words < kSample;
       ++sentence) {
    for (const Word& word : sentence->words) {
      if (TagOf(word) == kBlank) continue;
      ++words;
      if (known_.Find(TagOf(word)) == Vocabulary::kAbsent) {
        strangers.Add(TagOf(word));
      } else {
        ++known;
      }
    }
  }
  // A small treebank leaves some tags unseen, and different tag sets share those of punctuation.
  if (strangers.size() < 3 || 3 * known > words) return;
  Fail(sentences.front().Place(), ": found tags from another tag set (", Examples(strangers),
       "), expected ", fine_ ? "XPOS" : "UPOS", " such as ", Examples(known_),
       "; tag the input as the training data was, or train on these tags");
}

}  // namespace arcwise
