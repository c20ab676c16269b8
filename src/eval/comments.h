#ifndef ARCWISE_EVAL_COMMENTS_H_
#define ARCWISE_EVAL_COMMENTS_H_

#include <string_view>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// A comment of the form "# key = value", without the spaces around either.
struct Comment {
  std::string_view key;
  std::string_view value;
};

std::vector<Comment> CommentsOf(const Sentence& sentence);

// The value of the first comment with this key. Empty if there is none.
std::string_view CommentOf(const Sentence& sentence, std::string_view key);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_COMMENTS_H_
