#ifndef ARCWISE_EVALUATE_H_
#define ARCWISE_EVALUATE_H_

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "arcwise/export.h"

namespace arcwise::v1 {

enum class Punctuation {
  kCounted,
  kSkippedByForm,  // As in CoNLL-X: words that are all Unicode punctuation.
  kSkippedByTag,   // As in Chen & Manning (2014): words whose gold tag is punctuation.
};

// The defaults are those of the CoNLL 2018 shared task.
struct EvaluateOptions {
  bool full_labels = false;  // Whether a label's subtype, after the colon, counts.
  Punctuation punctuation = Punctuation::kCounted;
  std::string encoding = {};  // Of both files. Empty for UTF-8.
  bool evalb = false;         // For brackets: whether to give the very figures of EVALB.

  // Of a table, if they are not "text" and "label".
  std::string text_column = {};
  std::string label_column = {};
};

struct Metric {
  double precision = 0;
  double recall = 0;
  double f1 = 0;
};

// The figures of `arcwise eval`, as percentages.
struct Scores {
  int64_t words = 0;  // Of the gold file, that were scored.
  int64_t sentences = 0;

  // F1 scores, which are plain accuracies if both files have the same words.
  double uas = 0;
  std::optional<double> las = {};  // Absent if it has the same words and gives no labels.

  // Absent unless both files have the same words in the same sentences.
  std::optional<double> uuas = {};
  std::optional<double> label_accuracy = {};
  std::optional<double> root_accuracy = {};
  std::optional<double> unlabelled_exact_match = {};
  std::optional<double> labelled_exact_match = {};

  // Those of CoNLL 2018, by their names there: "Tokens", "Sentences", "UPOS", "MLAS" and so on.
  // For brackets there are "Brackets" and "Tags", and no other score but labelled_exact_match.
  // For texts there are "Macro" and "Weighted", and label_accuracy; `sentences` counts the texts.
  std::map<std::string, Metric> metrics = {};
};

// Scores a parsed file against a gold one. Fails if they hold different text.
ARCWISE_EXPORT Scores Evaluate(const std::filesystem::path& gold,
                               const std::filesystem::path& system,
                               const EvaluateOptions& options = {});

}  // namespace arcwise::v1

#endif  // ARCWISE_EVALUATE_H_
