#include "text/edits.h"

#include <algorithm>

#include "base/unicode.h"

namespace arcwise {

namespace {

// The search takes cubic time, so in longer words it tries only their start.
constexpr size_t kLongestSearched = 120;

struct CommonPart {
  size_t from = 0;
  size_t to = 0;
  size_t size = 0;
  int characters = 0;
};

CommonPart PartAt(std::string_view from, size_t i, std::string_view to, size_t j) {
  CommonPart part = {i, j};
  for (size_t end = i; end < from.size(); part.size = end - i, ++part.characters) {
    ReadCharacter(from, end);
    if (!to.substr(j + part.size).starts_with(from.substr(i + part.size, end - i - part.size)))
      break;
  }
  return part;
}

void AddEdits(size_t start, std::string_view from, std::string_view to, int shortest,
              std::vector<Edit>& edits) {
  CommonPart best = start == 0 ? PartAt(from, 0, to, 0) : CommonPart();
  const bool is_searched = std::max(from.size(), to.size()) <= kLongestSearched;
  for (size_t i = 0; is_searched && i < from.size(); ReadCharacter(from, i)) {
    for (size_t j = 0; j < to.size(); ReadCharacter(to, j)) {
      const CommonPart part = PartAt(from, i, to, j);
      if (part.characters > std::max(best.characters, shortest - 1)) best = part;
    }
  }
  if (best.size == 0) {
    if (!from.empty() || !to.empty()) edits.emplace_back(start, from, to);
    return;
  }
  AddEdits(start, from.substr(0, best.from), to.substr(0, best.to), shortest, edits);
  AddEdits(start + best.from + best.size, from.substr(best.from + best.size),
           to.substr(best.to + best.size), shortest, edits);
}

}  // namespace

std::vector<Edit> EditsBetween(std::string_view from, std::string_view to, int shortest) {
  std::vector<Edit> edits;
  AddEdits(0, from, to, shortest, edits);
  return edits;
}

}  // namespace arcwise
