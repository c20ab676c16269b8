#ifndef ARCWISE_EVAL_EVALUATE_H_
#define ARCWISE_EVAL_EVALUATE_H_

#include <span>
#include <string>
#include <vector>

#include "eval/scores.h"

namespace arcwise {

// Scores each system file against the gold file, in one pass over all of them. Fails at the first
// place where a system's words part from the gold ones, or where either has no tree.
std::vector<Scores> Evaluate(const std::string& gold, std::span<const std::string> systems,
                             const Convention& convention, const std::string& encoding = "");

// Fails, showing the first difference, unless the two have the same words.
void CheckSameWords(const Sentence& gold, const Sentence& system);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_EVALUATE_H_
