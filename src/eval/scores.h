#ifndef ARCWISE_EVAL_SCORES_H_
#define ARCWISE_EVAL_SCORES_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "conll/sentence.h"
#include "model/task.h"

namespace arcwise {

// What counts. The default is that of the CoNLL 2018 shared task.
struct Convention {
  enum class Punctuation {
    kCounted,
    kSkippedByForm,  // CoNLL-X: the form is all Unicode punctuation.
    kSkippedByTag,   // Chen & Manning: the gold tag is PUNCT or one of `` '' : , .
  };

  bool full_labels = false;  // Otherwise subtypes, after ":", are ignored.
  Punctuation punctuation = Punctuation::kCounted;

  static Convention Of(const ScoringChoices& choices);

  bool Counts(const Word& gold) const;
  std::string_view LabelOf(const Word& word) const;
  std::string Name() const;
};

// The attachment scores.
enum class Attachment { kUas, kLas };

// Counts of what a system got right, and the percentages that follow from them.
struct Scores {
  int64_t words = 0;
  int64_t heads = 0;
  int64_t edges = 0;  // Gold arcs that were found in either direction.
  int64_t labels = 0;
  int64_t heads_and_labels = 0;

  int64_t sentences = 0;
  int64_t roots = 0;  // Sentences with just the right words under the root.
  int64_t trees = 0;
  int64_t labelled_trees = 0;

  bool has_labels = false;  // Whether the system gave any.

  // The two are trees over the same words.
  void Add(const Sentence& gold, const Sentence& system, const Convention& convention);

  double Uas() const { return Percent(heads, words); }
  double Uuas() const { return Percent(edges, words); }
  double RootAccuracy() const { return Percent(roots, sentences); }
  double UnlabelledExactMatch() const { return Percent(trees, sentences); }

  // Absent for a system without labels.
  std::optional<double> Las() const { return IfLabelled(Percent(heads_and_labels, words)); }
  std::optional<double> LabelAccuracy() const { return IfLabelled(Percent(labels, words)); }
  std::optional<double> ExactMatch() const {
    return IfLabelled(Percent(labelled_trees, sentences));
  }

 private:
  std::optional<double> IfLabelled(double score) const {
    return has_labels ? std::optional(score) : std::nullopt;
  }
};

}  // namespace arcwise

#endif  // ARCWISE_EVAL_SCORES_H_
