#include "dependency/parser_model.h"

#include "base/error.h"
#include "base/threads.h"
#include "dependency/calibration.h"
#include "text/stages.h"

namespace arcwise {

ParserModel::Parts::Parts(const Archive& file, const ParserMethod& method)
    : archive(file), has_arcs(method.finds_arcs()), scheme(archive) {
  const auto load_parser = [&] { parser = method.LoadParser(archive, scheme); };
  const auto load_stages = [&] { stages = std::make_shared<const TextStages>(archive); };
  TextStages::AreIn(archive) ? ParallelInvoke({load_parser, load_stages}) : load_parser();
}

Predictor::Description ParserModel::Parts::Describe() const {
  const std::string_view tagger =
      archive.Has(Tagger::kKindKey) ? archive.Text(Tagger::kKindKey) : "the parser's";
  Description description = parser->Describe();
  decltype(description.facts) facts = {
      {"text stages", stages ? Concat("tokeniser, ", tagger, " tagger, lemmatiser") : "none"},
      {"tags",
       Concat(scheme.coarse_tags().size(), " coarse, ", scheme.fine_tags().size(), " fine")}};
  if (has_arcs) {
    const std::string labels = Join(scheme.labels().strings(), scheme.has_phrases() ? ", " : " ");
    facts.emplace_back("labels", parser->gives_labels() ? labels : "none");
    facts.emplace_back("roots", scheme.single_root() ? "one" : "several");
    facts.emplace_back("crossing arcs in training", scheme.has_crossing_arcs() ? "yes" : "no");
  }
  facts.emplace_back("confidences", Calibration::IsIn(archive) ? "fitted" : "not fitted");
  description.facts.insert_range(description.facts.begin(), facts);
  return description;
}

ParserModel::ParserModel(Model model)
    : Model(std::move(model)), parts_(dynamic_cast<const Parts*>(&predictor())) {
  if (parts_ == nullptr)
    FailUsage(archive().name(), ": found a model of ", spec().family().task, ", expected a parser");
}

const TextStages& ParserModel::stages() const {
  if (is_pipeline()) return *parts_->stages;
  Fail(archive().name(),
       ": found a parser alone, expected a pipeline; add the other stages with train --pipeline "
       "--from");
}

}  // namespace arcwise
