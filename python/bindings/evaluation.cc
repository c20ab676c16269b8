#include "bindings.h"

namespace arcwise::python {
namespace {

Punctuation ToPunctuation(const std::optional<std::string>& skipped_by) {
  if (!skipped_by) return Punctuation::kCounted;
  if (skipped_by == "form") return Punctuation::kSkippedByForm;
  if (skipped_by == "tag") return Punctuation::kSkippedByTag;
  throw Error(Error::Kind::kUsage, "no_punct: found \"" + *skipped_by + "\", expected form or tag");
}

nb::tuple EvaluateFiles(const std::filesystem::path& gold, const std::filesystem::path& system,
                        bool full_labels, const std::optional<std::string>& no_punct,
                        const std::string& encoding, bool evalb, const std::string& text_column,
                        const std::string& label_column) {
  const EvaluateOptions options = {
      full_labels, ToPunctuation(no_punct), encoding, evalb, text_column, label_column};
  return ScoresTuple(WithoutGil([&] { return Evaluate(gold, system, options); }));
}

}  // namespace

nb::tuple ScoresTuple(const Scores& scores) {
  nb::dict metrics;
  for (const auto& [name, metric] : scores.metrics) {
    metrics[name.c_str()] = nb::make_tuple(metric.precision, metric.recall, metric.f1);
  }
  return nb::make_tuple(scores.words, scores.sentences, scores.uas, scores.las, scores.uuas,
                        scores.label_accuracy, scores.root_accuracy, scores.unlabelled_exact_match,
                        scores.labelled_exact_match, metrics);
}

void BindEvaluation(nb::module_& module) { module.def("evaluate", EvaluateFiles); }

}  // namespace arcwise::python
