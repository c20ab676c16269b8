#include "arcwise/evaluate.h"
#include "engine/families.h"
#include "engine/tree_task.h"
#include "eval/bracket_scores.h"
#include "eval/evaluate.h"
#include "report/analyst.h"

namespace arcwise::v1 {
namespace {

Convention ConventionOf(const EvaluateOptions& options) {
  using enum Convention::Punctuation;
  Convention convention = {.full_labels = options.full_labels};
  if (options.punctuation == Punctuation::kSkippedByForm) convention.punctuation = kSkippedByForm;
  if (options.punctuation == Punctuation::kSkippedByTag) convention.punctuation = kSkippedByTag;
  return convention;
}

Scores EvaluateBrackets(const Inputs& gold, const std::string& system, bool is_evalb) {
  const std::unique_ptr<Scorer> scorer =
      PhraseTask().NewScorer(is_evalb ? ScoringChoices{{"evalb", ""}} : ScoringChoices());
  Study study = {PhraseTask(), *scorer, gold.paths};
  Analyst::Of(*scorer).ScoreFiles(gold, {{system}, gold.encoding}, Analyst::Detail::kTotals, study);
  const std::span<const int64_t> n = study.rows[0].trials[0].totals();
  const Matches brackets = {n[kGoldBrackets], n[kGivenBrackets], n[kRightBrackets]};
  const double tags = Percent(n[kRightTags], n[kTaggedWords]);
  return {.words = n[kTaggedWords],
          .sentences = n[kValidSentences],
          .labelled_exact_match = Percent(n[kCompleteMatches], n[kValidSentences]),
          .metrics = {{"Brackets", {brackets.Precision(), brackets.Recall(), brackets.F1()}},
                      {"Tags", {tags, tags, tags}}}};
}

}  // namespace

Scores Evaluate(const std::filesystem::path& gold, const std::filesystem::path& system,
                const EvaluateOptions& options) {
  Inputs gold_input = {{gold}, options.encoding};
  if (&TaskOf(gold_input) == &PhraseTask())
    return EvaluateBrackets(gold_input, system, options.evalb);

  using enum arcwise::Metric;
  const Evaluation found =
      arcwise::Evaluate(gold_input, std::span(&system.native(), 1), ConventionOf(options))[0];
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
