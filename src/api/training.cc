#include "api/training.h"

#include <cmath>

#include "api/checkpoint.h"
#include "api/finishing.h"
#include "api/parsing.h"
#include "base/error.h"
#include "base/stopwatch.h"

namespace arcwise {
namespace {

Model Snapshot(const ParserSpec& spec, const Scheme& scheme, const Trainer& trainer) {
  ArchiveWriter writer;
  spec.Save(writer);
  scheme.Save(writer);
  trainer.Save(writer);
  return Model(std::move(writer).Finish());
}

// Keeps the model of the latest epoch if it is the best on dev, or if there is no patience to run
// out.
void KeepIfBest(const Model& model, const Scores& dev, int patience, RunState& state) {
  const double score = dev.Las().value_or(dev.Uas());
  if (patience > 0 && state.best_model && score <= state.best_score) return;
  state.best_epoch = state.epochs;
  state.best_score = score;
  state.best_model = model.archive();
}

bool GoesOn(const RunState& state, int epochs, int patience) {
  const bool is_stale =
      patience > 0 && state.best_model && state.epochs - state.best_epoch >= patience;
  return state.epochs < epochs && !is_stale;
}

}  // namespace

Model Train(const ParserSpec& spec, const TrainingData& data, const TrainingMonitor& monitor) {
  Scheme scheme = data.start != nullptr ? data.start->scheme() : Scheme();
  scheme.Learn(data.train, monitor.warn);
  std::vector<Tree> trees;
  trees.reserve(data.train.size());
  for (const Sentence& sentence : data.train) trees.push_back(scheme.TreeOf(sentence));

  RunState state;
  const TrainingJob job = {
      .sentences = data.train,
      .trees = trees,
      .scheme = scheme,
      .settings = spec.settings(),
      .start = data.start != nullptr ? &data.start->archive() : nullptr,
      .note = monitor.note,
      .progress = [&](double share) { monitor.progress(state.epochs, share); }};
  const std::unique_ptr<Trainer> trainer = spec.family().new_trainer(job);

  const int epochs = spec.settings().Int("epochs");
  const int patience = data.selects_on_dev ? spec.settings().Int("patience") : 0;
  Checkpoint checkpoint(spec, data);
  state = checkpoint.Resume(*trainer);
  if (data.checkpointing.resume) monitor.note(Concat("resuming with epoch ", state.epochs + 1));
  while (GoesOn(state, epochs, patience)) {
    if (state.epochs > 0) checkpoint.Offer(state, *trainer, monitor.warn);
    const int epoch = ++state.epochs;
    const Stopwatch stopwatch;
    EpochReport report = {epoch, epochs, trainer->TrainEpoch(epoch - 1), std::nullopt, 0};
    if (report.error.has_diverged) {
      Fail("training diverged in epoch ", epoch, ": the ", report.error.measure, " is ",
           report.error.value, "; lower the learning rate with --rate");
    }
    if (!data.dev.empty()) {
      const Model model = Snapshot(spec, scheme, *trainer);
      KeepIfBest(model, report.dev.emplace(Test(model, data.dev)), patience, state);
    }
    report.seconds = stopwatch.Seconds();
    monitor.epoch(report);
  }
  const std::optional<Archive>& kept = state.best_model;
  if (kept && patience > 0)
    monitor.note(Concat("keeping epoch ", state.best_epoch, ", the best on dev"));
  const Model model = kept ? Model(*kept) : Snapshot(spec, scheme, *trainer);
  return NameFeatures(model, data.train);
}

Scores Test(const Model& model, std::span<const Sentence> gold, const Convention& convention) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  ParseAll(model, parsed);
  return ScoreSentences(gold, parsed, convention);
}

}  // namespace arcwise
