#include "engine/tree_task.h"

#include <ranges>

#include "base/strings.h"
#include "conll/canonical.h"
#include "dependency/annotator_pool.h"
#include "engine/calibrating.h"
#include "engine/named_features.h"
#include "engine/pipeline_training.h"
#include "text/tagging/missing_tags.h"

namespace arcwise {

std::string TreeTask::InputOf(const Examples& examples, int index) const {
  return Join(examples.As<Sentence>()[index].words | std::views::transform(&Word::form), " ");
}

namespace {

void MakeCanonical(std::span<Sentence> sentences) {
  for (Canonicalizer canonicalizer; Sentence& sentence : sentences) canonicalizer.Apply(sentence);
}

}  // namespace

Examples TreeTask::Canonical(std::vector<Sentence> sentences) {
  MakeCanonical(sentences);
  return Examples(std::move(sentences));
}

void TreeTask::Predict(const Model& model, Examples& examples) const {
  ParseAll(ParserModel(model), examples.As<Sentence>());
}

Model TreeTask::Train(const Spec& spec, const TrainingData& data, const TrainingMonitor& monitor,
                      const Recipe& by_epochs) const {
  const std::optional<PipelinePlan> pipeline = PlanPipeline(spec, data);

  // This shares the list with `data`, whose sentences so change too.
  Examples train = data.train;
  MakeCanonical(train.As<Sentence>());
  const bool learns_tags = pipeline || ParserMethodOf(spec).learns_tags();
  if (const int filled = learns_tags ? FillMissingTags(train.As<Sentence>()) : 0)
    monitor.note(Concat("filling ", filled, " missing tags from the words that have them"));

  const Recipe parser = [&](const TrainingData& some, const TrainingMonitor& listener) {
    return NameFeatures(ParserModel(by_epochs(some, listener)), some.train.As<Sentence>());
  };
  const Recipe whole = pipeline ? std::bind_front(TrainPipeline, *pipeline, parser) : parser;

  // A parser that is kept has seen the training data, and has its own calibration.
  const bool can_calibrate = facts().name == kDependencyTask &&
                             (!data.dev.empty() || !pipeline || !pipeline->keeps_parser);
  return data.calibrates && can_calibrate ? TrainAndCalibrate(whole, data, monitor)
                                          : whole(data, monitor);
}

}  // namespace arcwise
