#include <deque>
#include <optional>

#include "base/threads.h"
#include "dependency/labelling/labeller_trainer.h"
#include "linear/word_classes_trainer.h"
#include "neural/parsing/parsers.h"
#include "neural/training/trainers.h"
#include "neural/training/window_learner.h"
#include "nn/descent.h"

namespace arcwise::nn {
namespace {

// Learns the perceptron that labels the trees of a net that gives no labels.
class LabellingStage {
 public:
  LabellingStage(const ParserJob& job, const WindowSettings& settings)
      : templates_(job.start != nullptr ? std::string(job.start->Text("templates"))
                                        : NewTemplates(job.scheme)),
        classes_(LearnWordClasses(job.gold_sentences(), job.start, job.scheme.fine_tags())),
        trainer_(job, settings, classes_, LabellingFeatures(templates_, "templates"),
                 {.projective = true, .megabytes = kMegabytes, .bare = settings.bare}) {}

  auto& trainer(this auto& self) { return self.trainer_; }

  void Save(ArchiveWriter& writer) const {
    writer.PutText("templates", templates_);
    classes_.Save(writer);
    trainer_.Save(writer);
  }

 private:
  static constexpr float kMegabytes = 2.4F;

  static std::string NewTemplates(const Scheme& scheme) {
    FeatureFile features = LabellingFeatures(LabelTemplates(), "labels");
    if (scheme.has_phrases()) features.Read(PhraseLabelTemplates(), "labels");
    return features.Text(LabelNotation()) + features.Text(LoweringNotation());
  }

  std::string templates_;
  WordClasses classes_;
  LabellerTrainer trainer_;
};

class WindowTrainer final : public Trainer {
 public:
  WindowTrainer(const ParserJob& job, const WindowSettings& settings)
      : job_(job),
        settings_(settings),
        descent_(job, settings),
        window_(settings, job.scheme),
        words_(job, job.sentences, settings, Lexicon::Kind::kWords, descent_.parameters()),
        tags_(job, job.sentences, settings, Lexicon::Kind::kTags, descent_.parameters()) {
    for (int shard = 0; shard < descent_.shards(); ++shard) {
      learners_.emplace_back(job, settings, window_,
                             WindowNet(descent_.parameters(), settings, window_, words_, tags_,
                                       job.scheme.labels().size()));
    }
    if (!window_.gives_labels()) labelling_.emplace(job, settings);
  }

  TrainingError TrainRound(int round) override {
    // The mistakes of a net that has learned nothing yet are not worth following.
    const float explore = round == 0 ? 0 : settings_.explore;
    const auto learn = [&](int shard, std::span<const int> batch, Random& random) {
      return learners_[shard].Learn(batch, explore, random);
    };
    TrainingError error{};
    ParallelInvoke({[&] { error = descent_.RunRound(round, learn); },
                    [&] {
                      if (labelling_) labelling_->trainer().TrainRound();
                    }});
    return error;
  }

  void Save(ArchiveWriter& writer) const override {
    descent_.Save(writer);
    for (const InputTable* table : {&words_, &tags_}) {
      table->Save(writer);
      table->SaveFrequent(writer, job_.gold_sentences(), settings_.precompute);
    }
    if (labelling_) labelling_->Save(writer);
  }

  void SaveState(ArchiveWriter& writer) const override {
    descent_.SaveState(writer);
    if (labelling_) labelling_->trainer().SaveState(writer);
  }

  void LoadState(const Archive& state) override {
    descent_.LoadState(state);
    if (labelling_) labelling_->trainer().LoadState(state);
  }

 private:
  const ParserJob& job_;
  const WindowSettings& settings_;
  Descent descent_;
  Window window_;
  InputTable words_;
  InputTable tags_;

  std::deque<WindowLearner> learners_;
  std::optional<LabellingStage> labelling_;
};

}  // namespace

std::unique_ptr<Trainer> NewWindowTrainer(const ParserJob& job, const WindowSettings& settings) {
  return std::make_unique<WindowTrainer>(job, settings);
}

}  // namespace arcwise::nn
