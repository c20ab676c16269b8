#ifndef ARCWISE_DEPENDENCY_RANKING_H_
#define ARCWISE_DEPENDENCY_RANKING_H_

#include <span>
#include <vector>

#include "dependency/annotator.h"

namespace arcwise {

inline constexpr int kMostRanks = 100;

// Fails as bad usage unless the model searches with a beam, and `count` is in range.
void CheckRanks(const ParserModel& model, int count);

// Up to `count` copies of each sentence, each with another tree and comments for its rank and
// score. The first has the usual parse.
std::vector<Sentence> ParseRanked(Annotator& annotator, std::span<Sentence> sentences, int count);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_RANKING_H_
