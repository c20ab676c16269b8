#include "labelling/two_stage_trainer.h"

#include "base/error.h"
#include "base/threads.h"
#include "learning/word_classes_trainer.h"

namespace arcwise {

std::vector<Setting> PerceptronSettings(const PerceptronDefaults& defaults,
                                        std::initializer_list<Setting> own) {
  constexpr OneOf kYesOrNo = {"yes|no"};
  std::vector<Setting> settings = {
      EpochsSetting(defaults.epochs),
      PatienceSetting({"0", "0", "0"}),
      SeedSetting(),
      {"features",
       File{"classic|rich"},
       {"classic", "rich", "rich"},
       "feature templates: classic, rich, or a file of them"},
      {"labels", kYesOrNo, {"no", "yes", "yes"}, "label the trees, and restore crossing arcs"},
      {"batch", Whole{1, 1024}, defaults.batch, "sentences that a perceptron learns from at once",
       true},
      {"shuffle", kYesOrNo, defaults.shuffle, "shuffle the sentences before each epoch", true},
      {"average", kYesOrNo, defaults.average, "keep the mean of the weights over all of training"},
      {"adaptive",
       kYesOrNo,
       {"no", "yes", "yes"},
       "take smaller steps on often corrected features"},
      {"margin", Real{0, 1000}, defaults.margin, "the lead that the right answer must have", true},
      {"dropout", Real{0, 0.9}, defaults.dropout, "share of the templates hidden in each batch",
       true},
      {"bare",
       Real{0, 1},
       {"0", "0.1", "0.1"},
       "share of the training sentences shown without LEMMA, XPOS and FEATS"},
      {"megabytes", Real{0, 60}, defaults.megabytes,
       "prune and round each weight table to this size; 0 keeps it exact"},
  };
  settings.insert(settings.end(), own);
  return settings;
}

Perceptron::Options PerceptronOptions(const Settings& settings) {
  return {.average = settings.IsOn("average"),
          .adaptive = settings.IsOn("adaptive"),
          .dropout = settings.Float("dropout"),
          .megabytes = settings.Float("megabytes"),
          .epochs = settings.Int("epochs")};
}

FeatureFile FeaturesFor(const TrainingJob& job, const FeatureLanguage& language) {
  return job.start != nullptr ? language.Read(*job.start) : language.Read(job.settings);
}

TwoStageTrainer::TwoStageTrainer(const TrainingJob& job, const FeatureFile& features,
                                 std::unique_ptr<HeadLearner> head_learner)
    : job_(job),
      head_learner_(std::move(head_learner)),
      perceptrons_(head_learner_->perceptrons()),
      classes_(LearnWordClasses(job, job.settings.IsOn("labels") || NeedsOfHeads().morphology)),
      random_(job.settings.Int("seed")) {
  std::vector<const Notation*> notations = head_learner_->notations();
  if (job.settings.IsOn("labels")) {
    labeller_.emplace(job, classes_, features,
                      LabellerTrainer::Options{.projective = head_learner_->is_projective(),
                                               .megabytes = job.settings.Float("megabytes"),
                                               .bare = job.settings.Float("bare")});
    notations.insert(notations.end(), {&LabelNotation(), &LoweringNotation()});
  }
  for (const Notation* notation : notations) templates_ += features.Text(*notation);
}

TrainingError TwoStageTrainer::TrainEpoch(int epoch) {
  double mistakes = 0;
  ParallelInvoke({[&] { mistakes = LearnHeads(epoch); },
                  [&] {
                    if (labeller_) labeller_->TrainEpoch();
                  }});
  return {head_learner_->mistake_name(), mistakes};
}

WordNeeds TwoStageTrainer::NeedsOfHeads() const {
  WordNeeds needs;
  for (const Perceptron* perceptron : perceptrons_) needs = needs | perceptron->model().needs();
  return needs;
}

double TwoStageTrainer::LearnHeads(int epoch) {
  const Batching batching = {.size = job_.settings.Int("batch"),
                             .shuffle = job_.settings.IsOn("shuffle"),
                             .bare = job_.settings.Float("bare")};
  WordTable words(classes_, NeedsOfHeads());
  double mistakes = 0;
  double done = 0;
  ForEachBatch(job_.sentences, batching, random_, words, [&](std::span<const int> batch) {
    for (Perceptron* perceptron : perceptrons_) perceptron->Redraw(random_);
    mistakes += head_learner_->Learn(epoch, batch, words);
    done += static_cast<double>(batch.size());
    job_.progress(done / static_cast<double>(job_.sentences.size()));
  });
  for (Perceptron* perceptron : perceptrons_) perceptron->EndEpoch();
  return mistakes;
}

void TwoStageTrainer::Save(ArchiveWriter& writer) const {
  writer.PutText("templates", templates_);
  classes_.Save(writer);
  for (const Perceptron* perceptron : perceptrons_) perceptron->Save(writer);
  if (labeller_) labeller_->Save(writer);
}

}  // namespace arcwise
