#ifndef ARCWISE_CLI_TRACE_VIEW_H_
#define ARCWISE_CLI_TRACE_VIEW_H_

#include <string>
#include <vector>

#include "dependency/tracing.h"

namespace arcwise {

// A traced sentence, in the terms that both its forms use.
struct TraceView {
  const TracedSentence& traced;
  std::string caption;
  const Vocabulary* labels;  // Of the model, if there is one.
  size_t top;                // How many features or candidate heads to show.

  std::string Text() const;

  // One object on one line.
  std::string Json() const;

  // The index of the first step that gave up a gold arc, or the number of steps.
  size_t FirstWrongStep() const;

  // The words whose gold arc crosses another, if moves had to build the tree.
  std::vector<int> OutOfReach() const;

  // The words whose head or label is not the gold one.
  std::vector<int> WrongWords() const;

  // The best candidates of a word, and the chosen and the gold head wherever they rank.
  std::vector<HeadCandidate> CandidatesOf(int word) const;

  std::span<const WeightedFeature> FeaturesOf(const MoveStep& step) const;

  // With its label, if it has one.
  std::string NameOf(const MoveStep::Option& option) const;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_TRACE_VIEW_H_
