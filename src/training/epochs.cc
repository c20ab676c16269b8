#include "training/epochs.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "base/threads.h"
#include "model/corpus.h"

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

// A trainer, with the examples that it is fed.
class Rounds {
 public:
  // The arguments outlive it.
  Rounds(const Method& method, const TrainingData& data, const TrainingMonitor& monitor)
      : corpus_(data.train, data.silver, method.training().epochs, method.training().seed),
        examples_(corpus_.ExamplesOf(0)),
        job_{.examples = examples_,
             .start = data.start != nullptr ? &data.start->archive() : nullptr,
             .note = monitor.note,
             .warn = monitor.warn,
             .progress = [&](double share) { monitor.progress(epoch_ + 1, ShareOfEpoch(share)); },
             .rounds = corpus_.rounds(),
             .gold = data.train.size(),
             .silver = data.silver},
        trainer_(method.NewTrainer(job_)) {}

  Trainer& trainer() { return *trainer_; }

  // Returns the error of its first round.
  TrainingError TrainEpoch(int epoch) {
    epoch_ = epoch;
    std::optional<TrainingError> first;
    for (round_ = corpus_.FirstRoundOf(epoch); round_ < corpus_.FirstRoundOf(epoch + 1); ++round_) {
      if (corpus_.MoveOn(round_, examples_)) trainer_->TakeNewExamples();
      TrainingError error = trainer_->TrainRound(round_);
      if (error.has_diverged) return error;
      if (!first) first = std::move(error);
    }
    return *first;
  }

 private:
  double ShareOfEpoch(double share_of_round) const {
    const int first = corpus_.FirstRoundOf(epoch_);
    return (round_ - first + share_of_round) / (corpus_.FirstRoundOf(epoch_ + 1) - first);
  }

  Corpus corpus_;
  Examples examples_;
  int epoch_ = 0;
  int round_ = 0;
  TrainingJob job_;
  std::unique_ptr<Trainer> trainer_;
};

std::string Describe(const Task& task, const TrainingData& data) {
  std::string gold =
      Concat(data.train.size(), " ", task.facts().examples, ", ", data.train.words(), " words");
  if (data.silver == nullptr) return gold;
  return Concat(gold, ", and ", data.silver->size(), " silver ones, ", data.silver->words(),
                " words");
}

Model TrainByEpochs(const Task& task, const Spec& spec, const TrainingData& data,
                    const TrainingMonitor& monitor) {
  monitor.note(Concat("training ", spec.Name(), " on ", Describe(task, data)));
  Rounds rounds(spec.method(), data, monitor);
  Trainer& trainer = rounds.trainer();
  RunState state;
  if (data.checkpoint != nullptr) state = data.checkpoint->Resume(trainer, monitor.note);

  const int epochs = spec.method().training().epochs;
  const int patience = data.selects_on_dev ? spec.method().training().patience : 0;
  while (GoesOn(state, epochs, patience)) {
    ReleaseFreeMemory();
    if (state.epochs > 0 && data.checkpoint != nullptr)
      data.checkpoint->Offer(state, trainer, monitor.warn);
    const int epoch = ++state.epochs;
    const Stopwatch stopwatch;
    EpochReport report = {epoch, epochs, rounds.TrainEpoch(epoch - 1)};
    if (report.error.has_diverged) {
      Fail("training diverged in epoch ", epoch, ": the ", report.error.measure, " is ",
           report.error.value, "; lower the learning rate with --rate");
    }
    if (!data.dev.empty() && (epoch % spec.method().training().dev_every == 0 || epoch == epochs)) {
      const Model model = Snapshot(spec, trainer);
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

  if (!state.best_model) return Snapshot(spec, trainer);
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
