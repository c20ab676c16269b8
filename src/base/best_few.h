#ifndef ARCWISE_BASE_BEST_FEW_H_
#define ARCWISE_BASE_BEST_FEW_H_

#include <cstddef>
#include <vector>

namespace arcwise {

// Adds a candidate to the `most` with the highest `score` so far, which are in order from the best.
// Among equals the earlier one wins. For so few that a heap would be slower.
template <typename Candidate>
void AddToBestFew(const Candidate& candidate, size_t most, std::vector<Candidate>& best) {
  if (best.size() < most) {
    best.push_back(candidate);
  } else if (candidate.score <= best.back().score) {
    return;
  }
  size_t place = best.size() - 1;
  for (; place > 0 && best[place - 1].score < candidate.score; --place)
    best[place] = best[place - 1];
  best[place] = candidate;
}

}  // namespace arcwise

#endif  // ARCWISE_BASE_BEST_FEW_H_
