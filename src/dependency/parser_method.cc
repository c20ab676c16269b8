#include "dependency/parser_method.h"

#include "dependency/parser_model.h"
#include "dependency/phrases/reduction.h"

namespace arcwise {
namespace {

// Learns the scheme, and leaves the rest to a family's trainer.
class SchemeTrainer final : public Trainer {
 public:
  SchemeTrainer(const TrainingJob& job, const ParserMethod& method)
      : scheme_(job.start != nullptr ? Scheme(*job.start) : Scheme()),
        job_{job, job.examples.As<Sentence>(), {}, scheme_} {
    const std::span<const Sentence> gold = job_.gold_sentences();
    if (gold.front().has_phrases) {
      heads_ = job.start != nullptr ? HeadTable(*job.start) : HeadTable(gold);
      Reduce();
      DropRareLabels(Examples(job.examples).As<Sentence>().first(job.gold));
    }
    scheme_.Learn(gold, job.warn);
    FindTrees();
    if (method.obeys_constraints() && !scheme_.has_phrases())
      scheme_.constraints().Learn(gold, job_.trees.first(job.gold), scheme_.labels());
    trainer_ = method.NewParserTrainer(job_);
  }

  void TakeNewExamples() override {
    job_.sentences = job_.examples.As<Sentence>();
    if (heads_) Reduce();
    FindTrees();
    trainer_->TakeNewExamples();
  }

  TrainingError TrainRound(int round) override { return trainer_->TrainRound(round); }
  void SaveState(ArchiveWriter& writer) const override { trainer_->SaveState(writer); }
  void LoadState(const Archive& state) override { trainer_->LoadState(state); }

  void Save(ArchiveWriter& writer) const override {
    scheme_.Save(writer);
    if (heads_) heads_->Save(writer);
    trainer_->Save(writer);
  }

 private:
  void Reduce() {
    for (Examples shared = job_.examples; Sentence& sentence : shared.As<Sentence>())
      ReduceToArcs(*heads_, sentence);
  }

  void FindTrees() {
    trees_.clear();
    for (const Sentence& sentence : job_.sentences) trees_.push_back(scheme_.TreeOf(sentence));
    job_.trees = trees_;
  }

  Scheme scheme_;
  std::optional<HeadTable> heads_;
  std::vector<Tree> trees_;
  ParserJob job_;
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace

std::unique_ptr<Trainer> ParserMethod::NewTrainer(const TrainingJob& job) const {
  return std::make_unique<SchemeTrainer>(job, *this);
}

std::unique_ptr<const Predictor> ParserMethod::Load(const Archive& archive) const {
  return std::make_unique<ParserModel::Parts>(archive, *this);
}

const ParserMethod& ParserMethodOf(const Spec& spec) {
  return dynamic_cast<const ParserMethod&>(spec.method());
}

}  // namespace arcwise
