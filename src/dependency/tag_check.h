#ifndef ARCWISE_DEPENDENCY_TAG_CHECK_H_
#define ARCWISE_DEPENDENCY_TAG_CHECK_H_

#include <span>
#include <string_view>

#include "conll/block.h"
#include "conll/sentence.h"
#include "dependency/parser.h"
#include "dependency/scheme.h"

namespace arcwise {

// Keeps a parser that leans on tags from giving poor trees in silence.
class TagCheck {
 public:
  // `has_tagger` says whether one fills the sentences in which a word has no UPOS.
  TagCheck(const Scheme& scheme, Parser::Needs needs, bool has_tagger);

  // Whether the parser needs tags and no word of the sentence has one.
  bool LacksTags(const Sentence& sentence) const;

  // Fails if the first few hundred tags are mostly ones that training never saw. A sentence that
  // lacks tags is an error or, if `skipped` is given, is noted there.
  void Check(std::span<const Sentence> sentences, Skipped* skipped) const;

 private:
  std::string_view TagOf(const Word& word) const {
    return fine_ ? word.fine_tag() : word.coarse_tag();
  }
  bool IsKnown(const Word& word) const;
  void CheckTagSet(std::span<const Sentence> sentences) const;

  const Scheme& scheme_;
  bool fine_;
  bool are_optional_;
  bool has_tagger_;
  const Vocabulary& known_;
  bool applies_;
};

bool LacksUpos(const Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_TAG_CHECK_H_
