#include "training/epochs.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "base/threads.h"

namespace arcwise {
namespace {

Model Snapshot(const Spec& spec, const Trainer& trainer) {
  ArchiveWriter writer;
  spec.Save(writer);
  trainer.Save(writer);
  return {std::move(writer).Finish(), spec};
}

// Keeps the model of the latest epoch if it is the best on dev, or if there is no patience to run
// out.
void KeepIfBest(const Model& model, double score, int patience, RunState& state) {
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

Model TrainByEpochs(const Task& task, const Spec& spec, const TrainingData& data,
                    const TrainingMonitor& monitor) {
  monitor.note(Concat("training ", spec.Name(), " on ", data.train.size(), " ",
                      task.facts().examples, ", ", data.train.words(), " words"));
  RunState state;
  const TrainingJob job = {
      .examples = data.train,
      .start = data.start != nullptr ? &data.start->archive() : nullptr,
      .note = monitor.note,
      .warn = monitor.warn,
      .progress = [&](double share) { monitor.progress(state.epochs, share); }};
  const std::unique_ptr<Trainer> trainer = spec.method().NewTrainer(job);
  if (data.checkpoint != nullptr) state = data.checkpoint->Resume(*trainer, monitor.note);

  const int epochs = spec.method().training().epochs;
  const int patience = data.selects_on_dev ? spec.method().training().patience : 0;
  while (GoesOn(state, epochs, patience)) {
    ReleaseFreeMemory();
    if (state.epochs > 0 && data.checkpoint != nullptr)
      data.checkpoint->Offer(state, *trainer, monitor.warn);
    const int epoch = ++state.epochs;
    const Stopwatch stopwatch;
    EpochReport report = {epoch, epochs, trainer->TrainEpoch(epoch - 1)};
    if (report.error.has_diverged) {
      Fail("training diverged in epoch ", epoch, ": the ", report.error.measure, " is ",
           report.error.value, "; lower the learning rate with --rate");
    }
    if (!data.dev.empty() && (epoch % spec.method().training().dev_every == 0 || epoch == epochs)) {
      const Model model = Snapshot(spec, *trainer);
      report.dev = model.predictor().Diagnose(data.dev);
      report.dev.append_range(Test(task, model, data.dev));
      KeepIfBest(model,
                 spec.method().training().stops_on_loss ? -report.dev.front().value
                                                        : report.dev.back().value,
                 patience, state);
    }
    report.seconds = stopwatch.Seconds();
    monitor.epoch(report);
  }

  if (!state.best_model) return Snapshot(spec, *trainer);
  if (patience > 0) monitor.note(Concat("keeping epoch ", state.best_epoch, ", the best on dev"));
  return {*state.best_model, spec};
}

}  // namespace

Model Train(const Task& task, const Spec& spec, TrainingData data, const TrainingMonitor& monitor,
            const Checkpointing& checkpointing) {
  std::optional<Checkpoint> checkpoint;
  if (!checkpointing.path.empty())
    data.checkpoint = &checkpoint.emplace(checkpointing, task, spec, data);
  return task.Train(spec, data, monitor, std::bind_front(TrainByEpochs, std::cref(task), spec));
}

std::vector<NamedScore> Test(const Task& task, const Model& model, const Examples& gold) {
  Examples predicted = gold.Copy();
  task.Predict(model, predicted);
  const std::unique_ptr<Scorer> scorer = task.NewScorer();
  const Trial trial = scorer->Count(gold, predicted);
  std::vector<NamedScore> scores;
  for (const Measure& measure : scorer->measures()) {
    const std::optional<double> score = measure.score(trial.totals());
    if (measure.ranks && score) scores.emplace_back(measure.name, *score);
  }
  return scores;
}

}  // namespace arcwise
