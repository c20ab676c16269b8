#ifndef ARCWISE_EVAL_BRACKET_SCORES_H_
#define ARCWISE_EVAL_BRACKET_SCORES_H_

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// Which brackets count. Both conventions leave out punctuation, function tags and indices, and take
// PRT for ADVP, as EVALB does with COLLINS.prm.
enum class BracketConvention {
  kDefault,  // The gold tags say what is punctuation, every sentence counts, and no wrapper does.
  kEvalb,    // EVALB's own, in which each file's tags do, and an outer ROOT or blank is a phrase.
};

std::string NameOf(BracketConvention convention);

// The brackets of a tree that count, sorted. Their places count no punctuation.
struct CountedBrackets {
  CountedBrackets(const Sentence& tree, const Sentence& gold, BracketConvention convention);

  std::vector<Phrase> phrases;
  std::vector<int> sources;  // For each, its index among the tree's phrases, or -1 for the wrapper.
  std::vector<const Word*> words;
};

// For each of `phrases`, whether `others` has one like it that no earlier one has taken.
std::vector<bool> Matched(const CountedBrackets& phrases, const CountedBrackets& others);

// What is counted in a sentence. The first three are all that F1 reads.
enum BracketCount {
  kGoldBrackets,
  kGivenBrackets,
  kRightBrackets,
  kValidSentences,
  kCompleteMatches,
  kCrossings,
  kWithNoCrossing,
  kWithTwoCrossingsAtMost,
  kTaggedWords,
  kRightTags,
  kErrorSentences,    // Those whose words differ, by EVALB's convention.
  kSkippedSentences,  // Those in which EVALB finds no words.
  kBracketCounts,
};

using BracketCounts = std::array<int64_t, kBracketCounts>;

// By the default convention, the two have the same words unless `given` has none. O(n log n).
BracketCounts CountBrackets(const Sentence& gold, const Sentence& given,
                            BracketConvention convention);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_BRACKET_SCORES_H_
