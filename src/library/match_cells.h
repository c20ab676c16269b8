#ifndef ARCWISE_LIBRARY_MATCH_CELLS_H_
#define ARCWISE_LIBRARY_MATCH_CELLS_H_

#include <span>
#include <string>
#include <vector>

#include "arcwise/search.h"
#include "conll/sentence.h"
#include "search/pattern.h"

namespace arcwise {

struct v1::Pattern::Parts {
  search::Pattern pattern;
};

// What is shown of a match: its named nodes or, if the pattern has none, its first node.
class MatchCells {
 public:
  // The words of a node. It is empty for one that was not found.
  struct Span {
    int start = 0;
    int end = 0;
  };

  // Fails as bad usage if `show` is not understood.
  MatchCells(const search::Pattern& pattern, const v1::Showing& show);

  const std::vector<std::string>& names() const { return names_; }

  // These take a span for each of those.
  std::vector<std::string> Of(const Sentence& sentence, std::span<const Span> nodes) const;
  std::vector<std::string> Row(std::string_view doc, const Sentence& sentence,
                               std::span<const Span> nodes) const;

  // Of a row. Fails as bad usage if a node has the name of another column.
  std::vector<std::string> Columns() const;

 private:
  enum class Show { kWord, kLemma, kPhrase };

  std::vector<std::string> names_;
  std::vector<Show> shows_;
};

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_MATCH_CELLS_H_
