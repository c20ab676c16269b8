#include "arcwise/evaluate.h"

#include "eval/evaluate.h"

namespace arcwise::v1 {
namespace {

Convention ConventionOf(const EvaluateOptions& options) {
  using enum Convention::Punctuation;
  Convention convention = {.full_labels = options.full_labels};
  if (options.punctuation == Punctuation::kSkippedByForm) convention.punctuation = kSkippedByForm;
  if (options.punctuation == Punctuation::kSkippedByTag) convention.punctuation = kSkippedByTag;
  return convention;
}

}  // namespace

Scores Evaluate(const std::filesystem::path& gold, const std::filesystem::path& system,
                const EvaluateOptions& options) {
  using enum arcwise::Metric;
  const Evaluation found = arcwise::Evaluate(
      {{gold}, options.encoding}, std::span(&system.native(), 1), ConventionOf(options))[0];
  Scores scores = {.words = found.aligned[kUas].gold, .sentences = found.aligned[kSentences].gold};
  for (size_t i = 0; i < kMetricNames.size(); ++i) {
    const Matches& matches = found.aligned[static_cast<arcwise::Metric>(i)];
    scores.metrics.emplace(kMetricNames[i],
                           Metric{matches.Precision(), matches.Recall(), matches.F1()});
  }
  if (!found.has_same_words) {
    scores.uas = found.aligned[kUas].F1();
    scores.las = found.aligned[kLas].F1();
    return scores;
  }
  scores.uas = found.Uas();
  scores.las = found.Las();
  scores.uuas = found.Uuas();
  scores.label_accuracy = found.LabelAccuracy();
  scores.root_accuracy = found.RootAccuracy();
  scores.unlabelled_exact_match = found.UnlabelledExactMatch();
  scores.labelled_exact_match = found.ExactMatch();
  return scores;
}

}  // namespace arcwise::v1
