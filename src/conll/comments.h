#ifndef ARCWISE_CONLL_COMMENTS_H_
#define ARCWISE_CONLL_COMMENTS_H_

#include <string_view>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// The keys of the comments that ranked trees have.
inline constexpr std::string_view kRankComment = "nbest_rank";
inline constexpr std::string_view kScoreComment = "nbest_score";

// A comment of the form "# key = value", without the spaces around either.
struct Comment {
  std::string_view key;
  std::string_view value;
};

// Both parts are empty if the line is no such comment.
Comment CommentIn(const OtherLine& line);
std::vector<Comment> CommentsOf(const Sentence& sentence);

// The value of the first comment with this key. Empty if there is none.
std::string_view CommentOf(const Sentence& sentence, std::string_view key);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_COMMENTS_H_
