#ifndef ARCWISE_EVAL_EVALUATE_H_
#define ARCWISE_EVAL_EVALUATE_H_

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "eval/aligned_scores.h"
#include "eval/scores.h"
#include "io/inputs.h"

namespace arcwise {

// All the scores of one system. The inherited ones mean something only if it has the same words.
struct Evaluation : Scores {
  AlignedScores aligned;
  bool has_same_words = true;  // In the same sentences as the gold file.
};

// Sees each sentence of a system, by that system's index, for as long as it has the gold words.
using SentenceObserver =
    std::function<void(size_t system, const Sentence& gold, const Sentence& parsed)>;

// Scores each system file against the one gold file, whose encoding it has, in one pass over all of
// them. Fails at the first place where a system's text parts from the gold text, spaces aside, or
// where either has no tree.
std::vector<Evaluation> Evaluate(const Inputs& gold, std::span<const std::string> systems,
                                 const Convention& convention,
                                 const SentenceObserver& observe = {});

// The same for sentences in memory. Wherever both have reached the same place, `observe` sees the
// scores so far, and how many gold sentences have been added to them.
using StretchObserver = std::function<void(const AlignedScores& so_far, int gold_sentences)>;
void EvaluateStretches(std::span<const Sentence> gold, std::span<const Sentence> system,
                       const Convention& convention, const StretchObserver& observe);

bool HaveSameWords(const Sentence& first, const Sentence& second);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_EVALUATE_H_
