#ifndef ARCWISE_API_TAG_CHECK_H_
#define ARCWISE_API_TAG_CHECK_H_

#include <span>

#include "conll/sentence.h"
#include "model/parser.h"
#include "model/scheme.h"

namespace arcwise {

// Keeps a parser that leans on tags from giving poor trees in silence.
class TagCheck {
 public:
  TagCheck(const Scheme& scheme, Parser::Needs needs);

  // Whether the parser needs tags and no word of the sentence has one.
  bool LacksTags(const Sentence& sentence) const;
  static std::string LackMessage(const Sentence& sentence);

  // Fails if the first few hundred tags are mostly ones that training never saw.
  void CheckTagSet(std::span<const Sentence> sentences) const;

 private:
  std::string_view TagOf(const Word& word) const {
    return fine_ ? word.fine_tag() : word.coarse_tag();
  }

  bool fine_;
  const Vocabulary& known_;
  bool applies_;
};

}  // namespace arcwise

#endif  // ARCWISE_API_TAG_CHECK_H_
