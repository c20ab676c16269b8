#include "conll/comments.h"

#include "absl/strings/ascii.h"
#include "base/strings.h"

namespace arcwise {
namespace {

std::string_view WithoutMargins(std::string_view text) {
  const absl::string_view stripped = absl::StripAsciiWhitespace(ToAbsl(text));
  return {stripped.data(), stripped.size()};
}

}  // namespace

Comment CommentIn(const OtherLine& line) {
  if (line.kind != OtherLine::Kind::kComment) return {};
  std::string_view rest = line.text;
  TakeUntil(rest, '#');
  const Comment comment = {WithoutMargins(TakeUntil(rest, '=')), WithoutMargins(rest)};
  return comment.key.empty() || comment.value.empty() ? Comment() : comment;
}

std::vector<Comment> CommentsOf(const Sentence& sentence) {
  std::vector<Comment> comments;
  for (const OtherLine& line : sentence.other_lines) {
    if (const Comment comment = CommentIn(line); !comment.key.empty()) comments.push_back(comment);
  }
  return comments;
}

std::string_view CommentOf(const Sentence& sentence, std::string_view key) {
  for (const OtherLine& line : sentence.other_lines) {
    if (const Comment comment = CommentIn(line); comment.key == key) return comment.value;
  }
  return {};
}

}  // namespace arcwise
