#include "arcwise/evaluate.h"
#include "engine/families.h"
#include "engine/label_task.h"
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

Scores EvaluateLabels(const Inputs& gold, const std::string& system) {
  const std::unique_ptr<Scorer> scorer = LabelTask().NewScorer();
  Study study = {LabelTask(), *scorer, gold.paths};
  Analyst::Of(*scorer).ScoreFiles(gold, gold.With({system}), Analyst::Detail::kTotals, study);
  const auto score = [&](std::string_view key) {
    return study.rows[0]
        .ScoreBy(*std::ranges::find(scorer->measures(), key, &Measure::key))
        .value_or(0);
  };
  return {
      .words = study.gold.words(),
      .sentences = study.gold.size(),
      .label_accuracy = score("accuracy"),
      .metrics = {
          {"Macro", {score("macro_precision"), score("macro_recall"), score("macro_f1")}},
          {"Weighted", {score("weighted_precision"), score("accuracy"), score("weighted_f1")}}}};
}

}  // namespace

Scores Evaluate(const std::filesystem::path& gold, const std::filesystem::path& system,
                const EvaluateOptions& options) {
  Inputs gold_input = {
      {gold}, options.encoding, false, {options.text_column, options.label_column}};
  const Task& task = TaskOf(gold_input);
  if (&task == &LabelTask()) return EvaluateLabels(gold_input, system);
  if (&task == &PhraseTask()) return EvaluateBrackets(gold_input, system, options.evalb);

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
