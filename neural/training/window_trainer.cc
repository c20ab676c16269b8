#include <deque>
#include <optional>

#include "base/threads.h"
#include "labelling/labeller_trainer.h"
#include "learning/word_classes_trainer.h"
#include "neural/parsing/parsers.h"
#include "neural/training/descent.h"
#include "neural/training/trainers.h"
#include "neural/training/window_learner.h"

namespace arcwise::neural {
namespace {

// Learns the perceptron that labels the trees of a net that gives no labels.
class LabellingStage {
 public:
  explicit LabellingStage(const TrainingJob& job)
      : templates_(job.start != nullptr ? job.start->Text("templates") : LabelTemplates()),
        classes_(LearnWordClasses(job)),
        trainer_(
            job, classes_, LabellingFeatures(templates_, "templates"),
            {.projective = true, .megabytes = kMegabytes, .bare = job.settings.Float("bare")}) {}

  void TrainEpoch() { trainer_.TrainEpoch(); }

  void Save(ArchiveWriter& writer) const {
    writer.PutText("templates", templates_);
    classes_.Save(writer);
    trainer_.Save(writer);
  }

 private:
  static constexpr float kMegabytes = 2.4F;

  std::string_view templates_;
  WordClasses classes_;
  LabellerTrainer trainer_;
};

class WindowTrainer final : public Trainer {
 public:
  explicit WindowTrainer(const TrainingJob& job)
      : job_(job),
        descent_(job),
        window_(job.settings, job.scheme),
        words_(job, Lexicon::Kind::kWords, descent_.parameters()),
        tags_(job, Lexicon::Kind::kTags, descent_.parameters()),
        oracles_(job.trees.begin(), job.trees.end()) {
    for (int shard = 0; shard < descent_.shards(); ++shard) {
      learners_.emplace_back(job, oracles_, window_,
                             WindowNet(descent_.parameters(), job.settings, window_, words_, tags_,
                                       job.scheme.labels().size()));
    }
    if (!window_.gives_labels()) labelling_.emplace(job);
  }

  TrainingError TrainEpoch(int epoch) override {
    // The mistakes of a net that has learned nothing yet are not worth following.
    const float explore = epoch == 0 ? 0 : job_.settings.Float("explore");
    const auto learn = [&](int shard, std::span<const int> batch, Random& random) {
      return learners_[shard].Learn(batch, explore, random);
    };
    TrainingError error{};
    ParallelInvoke({[&] { error = descent_.RunEpoch(epoch, learn); }, [&] { TrainLabelling(); }});
    return error;
  }

  void Save(ArchiveWriter& writer) const override {
    descent_.Save(writer);
    for (const InputTable* table : {&words_, &tags_}) {
      table->Save(writer);
      table->SaveFrequent(writer, job_.settings.Int("precompute"));
    }
    if (labelling_) labelling_->Save(writer);
  }

  void SaveState(ArchiveWriter& writer) const override { descent_.SaveState(writer); }

  void Resume(const Archive& state, int epochs) override {
    descent_.LoadState(state);
    for (int epoch = 0; epoch < epochs; ++epoch) TrainLabelling();
  }

 private:
  void TrainLabelling() {
    if (labelling_) labelling_->TrainEpoch();
  }

  const TrainingJob& job_;
  Descent descent_;
  Window window_;
  InputTable words_;
  InputTable tags_;
  std::vector<Oracle> oracles_;
  std::deque<WindowLearner> learners_;
  std::optional<LabellingStage> labelling_;
};

}  // namespace

std::unique_ptr<Trainer> NewWindowTrainer(const TrainingJob& job) {
  return std::make_unique<WindowTrainer>(job);
}

}  // namespace arcwise::neural
