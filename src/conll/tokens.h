#ifndef ARCWISE_CONLL_TOKENS_H_
#define ARCWISE_CONLL_TOKENS_H_

#include <span>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// A token of the text as a sentence records it.
struct SurfaceToken {
  const Word* cells;  // The row that has its form and spacing.
  std::span<const Word> words;

  bool is_multiword() const { return cells != words.data(); }
};

// Every word is in one token: a range that overlaps an earlier one is ignored, and one that runs
// past the end is cut short.
std::vector<SurfaceToken> TokensOf(const Sentence& sentence);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_TOKENS_H_
