#ifndef ARCWISE_EVAL_SUMMARY_H_
#define ARCWISE_EVAL_SUMMARY_H_

#include <optional>
#include <span>
#include "model/scorer.h"

namespace arcwise {

// A score over the trials of one system, which differ in their seeds.
struct Summary {
  std::optional<double> mean;
  std::optional<double> deviation;  // That of a sample. Absent for one trial.
};

Summary Summarize(std::span<const Trial> trials, const Measure& measure);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_SUMMARY_H_
