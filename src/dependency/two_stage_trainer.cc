#include "dependency/two_stage_trainer.h"

#include "base/error.h"
#include "base/threads.h"
#include "linear/word_classes_trainer.h"

namespace arcwise {

FeatureFile FeaturesFor(const ParserJob& job, const PerceptronSettings& settings,
                        const FeatureLanguage& language) {
  return job.start != nullptr ? language.Read(*job.start)
                              : language.Read(settings.features, job.scheme.has_phrases());
}

TwoStageTrainer::TwoStageTrainer(const ParserJob& job, const PerceptronSettings& settings,
                                 const FeatureFile& features,
                                 std::unique_ptr<HeadLearner> head_learner)
    : job_(job),
      settings_(settings),
      head_learner_(std::move(head_learner)),
      perceptrons_(head_learner_->perceptrons()),
      classes_(LearnWordClasses(job.gold_sentences(), job.start, job.scheme.fine_tags(),
                                settings.labels || NeedsOfHeads().morphology)),
      random_(settings.seed) {
  std::vector<const Notation*> notations = head_learner_->notations();
  if (settings.labels) {
    labeller_.emplace(job, settings, classes_, features,
                      LabellerTrainer::Options{.projective = head_learner_->is_projective(),
                                               .megabytes = settings.megabytes,
                                               .bare = settings.bare});
    notations.insert(notations.end(), {&LabelNotation(), &LoweringNotation()});
  }
  for (const Notation* notation : notations) templates_ += features.Text(*notation);
}

TrainingError TwoStageTrainer::TrainRound(int round) {
  double mistakes = 0;
  ParallelInvoke({[&] { mistakes = LearnHeads(round); },
                  [&] {
                    if (labeller_) labeller_->TrainRound();
                  }});
  return {head_learner_->mistake_name(), mistakes};
}

WordNeeds TwoStageTrainer::NeedsOfHeads() const {
  WordNeeds needs;
  for (const Perceptron* perceptron : perceptrons_) needs = needs | perceptron->model().needs();
  return needs;
}

double TwoStageTrainer::LearnHeads(int round) {
  const Batching batching = {
      .size = settings_.batch, .shuffle = settings_.shuffle, .bare = settings_.bare};
  WordTable words(classes_, NeedsOfHeads());
  double mistakes = 0;
  double done = 0;
  ForEachBatch(job_.sentences, batching, random_, words, [&](std::span<const int> batch) {
    for (Perceptron* perceptron : perceptrons_) perceptron->Redraw(random_);
    mistakes += head_learner_->Learn(round, batch, words);
    done += static_cast<double>(batch.size());
    job_.progress(done / static_cast<double>(job_.sentences.size()));
  });
  for (Perceptron* perceptron : perceptrons_) perceptron->EndRound();
  return mistakes;
}

void TwoStageTrainer::Save(ArchiveWriter& writer) const {
  writer.PutText("templates", templates_);
  classes_.Save(writer);
  for (const Perceptron* perceptron : perceptrons_) perceptron->Save(writer);
  if (labeller_) labeller_->Save(writer);
}

void TwoStageTrainer::SaveState(ArchiveWriter& writer) const {
  for (const Perceptron* perceptron : perceptrons_) perceptron->SaveState(writer);
  writer.PutRandom("state/order", random_);
  if (const Random* own = head_learner_->random()) writer.PutRandom("state/heads", *own);
  if (labeller_) labeller_->SaveState(writer);
}

void TwoStageTrainer::LoadState(const Archive& state) {
  for (Perceptron* perceptron : perceptrons_) perceptron->LoadState(state);
  random_ = state.RandomAt("state/order");
  if (Random* own = head_learner_->random()) *own = state.RandomAt("state/heads");
  if (labeller_) labeller_->LoadState(state);
}

}  // namespace arcwise
