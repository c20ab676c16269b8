#include "api/training.h"

#include <cmath>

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

// Remembers the epoch with the best dev score, and says when to stop waiting for a better one.
class BestEpoch {
 public:
  explicit BestEpoch(int patience) : patience_(patience) {}

  // Returns whether training should go on.
  bool Offer(int epoch, const Scores& dev, const Model& model) {
    const double score = dev.Las().value_or(dev.Uas());
    if (patience_ == 0 || !archive_ || score > score_) {
      epoch_ = epoch;
      score_ = score;
      archive_ = model.archive();
    }
    return patience_ == 0 || epoch - epoch_ < patience_;
  }

  int epoch() const { return epoch_; }
  const std::optional<Archive>& archive() const { return archive_; }

 private:
  int patience_;
  int epoch_ = 0;
  double score_ = 0;
  std::optional<Archive> archive_;
};

}  // namespace

Model Train(const ParserSpec& spec, const TrainingData& data, const TrainingMonitor& monitor) {
  Scheme scheme = data.start != nullptr ? data.start->scheme() : Scheme();
  scheme.Learn(data.train);
  std::vector<Tree> trees;
  trees.reserve(data.train.size());
  for (const Sentence& sentence : data.train) trees.push_back(scheme.TreeOf(sentence));

  int epoch = 1;
  const TrainingJob job = {.sentences = data.train,
                           .trees = trees,
                           .scheme = scheme,
                           .settings = spec.settings(),
                           .start = data.start != nullptr ? &data.start->archive() : nullptr,
                           .note = monitor.note,
                           .progress = [&](double share) { monitor.progress(epoch, share); }};
  const std::unique_ptr<Trainer> trainer = spec.family().new_trainer(job);

  const int epochs = spec.settings().Int("epochs");
  const int patience = spec.settings().Int("patience");
  BestEpoch best(patience);
  for (bool goes_on = true; goes_on && epoch <= epochs; ++epoch) {
    const Stopwatch stopwatch;
    EpochReport report = {epoch, epochs, trainer->TrainEpoch(epoch - 1), std::nullopt, 0};
    if (!std::isfinite(report.error.value)) {
      Fail("training diverged in epoch ", epoch, ": the ", report.error.measure,
           " is not finite; lower the learning rate");
    }
    if (!data.dev.empty()) {
      const Model model = Snapshot(spec, scheme, *trainer);
      goes_on = best.Offer(epoch, report.dev.emplace(Test(model, data.dev)), model);
    }
    report.seconds = stopwatch.Seconds();
    monitor.epoch(report);
  }
  const std::optional<Archive>& kept = best.archive();
  if (!kept) return Snapshot(spec, scheme, *trainer);
  if (patience > 0) monitor.note(Concat("keeping epoch ", best.epoch(), ", the best on dev"));
  return Model(*kept);
}

Scores Test(const Model& model, std::span<const Sentence> gold, const Convention& convention) {
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  ParseAll(model, parsed);
  return ScoreSentences(gold, parsed, convention);
}

}  // namespace arcwise
