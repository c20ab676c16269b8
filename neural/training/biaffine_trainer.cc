#include <deque>

#include "encoder/lexicon.h"
#include "neural/training/biaffine_learner.h"
#include "neural/training/trainers.h"
#include "nn/descent.h"
#include "nn/linear.h"
#include "text/tagging/tag_set.h"

namespace arcwise::nn {
namespace {

// Those of the starting model keep their numbers.
std::vector<Vocabulary> TagValues(const ParserJob& job) {
  std::vector<Vocabulary> columns;
  for (const TagColumn& column : kTagColumns) {
    const bool is_known = job.start != nullptr && job.start->Has(column.name);
    Vocabulary values = is_known ? Vocabulary(*job.start, column.name) : Vocabulary();
    ForEachWord(job.gold_sentences(), [&](const Word& word) { values.Add(word.*column.cell); });
    columns.push_back(std::move(values));
  }
  return columns;
}

class BiaffineTrainer final : public Trainer {
 public:
  BiaffineTrainer(const ParserJob& job, const BiaffineSettings& settings)
      : job_(job),
        is_recurrent_(settings.encoder == EncoderKind::kRecurrent),
        descent_(job, settings),
        encoder_(EncoderTrainer::New({job, job.sentences, settings, settings,
                                      Encoder::Reads::kWordsAndTags, descent_.parameters()})),
        tag_values_(settings.untagged > 0 ? TagValues(job) : std::vector<Vocabulary>()),
        whole_tags_(job.gold_sentences(), job.start, kWholeTagsKey) {
    descent_.set_sizes(encoder_->Sizes(job.sentences));
    for (int shard = 0; shard < descent_.shards(); ++shard) {
      learners_.emplace_back(job, settings, descent_.parameters(), *encoder_, tag_values_);
    }
  }

  void TakeNewExamples() override { descent_.set_sizes(encoder_->Sizes(job_.sentences)); }

  TrainingError TrainRound(int round) override {
    return descent_.RunRound(round, [&](int shard, std::span<const int> batch, Random& random) {
      return learners_[shard].Learn(batch, random);
    });
  }

  void Save(ArchiveWriter& writer) const override {
    descent_.Save(writer);
    encoder_->Save(writer);
    if (is_recurrent_) writer.PutText(kInputsInBytesKey, "");
    for (size_t i = 0; i < tag_values_.size(); ++i)
      tag_values_[i].Save(writer, kTagColumns[i].name);
    if (!tag_values_.empty()) whole_tags_.Save(writer, kWholeTagsKey);
  }

  void SaveState(ArchiveWriter& writer) const override { descent_.SaveState(writer); }
  void LoadState(const Archive& state) override { descent_.LoadState(state); }

 private:
  const ParserJob& job_;
  bool is_recurrent_;
  Descent descent_;
  std::unique_ptr<EncoderTrainer> encoder_;
  std::vector<Vocabulary> tag_values_;
  TagSet whole_tags_;
  std::deque<BiaffineLearner> learners_;
};

}  // namespace

std::unique_ptr<Trainer> NewBiaffineTrainer(const ParserJob& job,
                                            const BiaffineSettings& settings) {
  return std::make_unique<BiaffineTrainer>(job, settings);
}

}  // namespace arcwise::nn
