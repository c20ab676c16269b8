#ifndef ARCWISE_TEXT_EDITS_H_
#define ARCWISE_TEXT_EDITS_H_

#include <string_view>
#include <vector>

namespace arcwise {

// The part `from` of one text, which is `to` in another. Either may be empty.
struct Edit {
  size_t start;  // Of `from`, in bytes.
  std::string_view from;
  std::string_view to;

  size_t end() const { return start + from.size(); }
};

// What turns one word into another, from left to right. It keeps their longest common part, and
// does the same on each side of that (Chrupała 2008). Only at their start does a common part count
// if it has under `shortest` characters.
std::vector<Edit> EditsBetween(std::string_view from, std::string_view to, int shortest);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_EDITS_H_
