#include <deque>

#include "neural/training/biaffine_learner.h"
#include "neural/training/descent.h"
#include "neural/training/trainers.h"
#include "tagging/tag_set.h"

namespace arcwise::neural {
namespace {

// Those of the starting model keep their numbers. A net that always sees tags learns none.
std::vector<Vocabulary> TagValues(const TrainingJob& job) {
  std::vector<Vocabulary> columns;
  if (job.settings.Float("untagged") == 0) return columns;
  for (const TagColumn& column : kTagColumns) {
    const bool is_known = job.start != nullptr && job.start->Has(column.name);
    Vocabulary values = is_known ? Vocabulary(*job.start, column.name) : Vocabulary();
    ForEachWord(job.sentences, [&](const Word& word) { values.Add(word.*column.cell); });
    columns.push_back(std::move(values));
  }
  return columns;
}

class BiaffineTrainer final : public Trainer {
 public:
  explicit BiaffineTrainer(const TrainingJob& job)
      : descent_(job),
        words_(job, Lexicon::Kind::kWords, descent_.parameters()),
        tags_(job, Lexicon::Kind::kTags, descent_.parameters()),
        tag_values_(TagValues(job)),
        whole_tags_(job.sentences, job.start, kWholeTagsKey) {
    for (int shard = 0; shard < descent_.shards(); ++shard) {
      learners_.emplace_back(job, descent_.parameters(), words_, tags_, tag_values_);
    }
  }

  TrainingError TrainEpoch(int epoch) override {
    return descent_.RunEpoch(epoch, [&](int shard, std::span<const int> batch, Random& random) {
      return learners_[shard].Learn(batch, random);
    });
  }

  void Save(ArchiveWriter& writer) const override {
    descent_.Save(writer);
    words_.Save(writer);
    tags_.Save(writer);
    for (size_t i = 0; i < tag_values_.size(); ++i)
      tag_values_[i].Save(writer, kTagColumns[i].name);
    if (!tag_values_.empty()) whole_tags_.Save(writer, kWholeTagsKey);
  }

  void SaveState(ArchiveWriter& writer) const override { descent_.SaveState(writer); }
  void Resume(const Archive& state, int /*epochs*/) override { descent_.LoadState(state); }

 private:
  Descent descent_;
  InputTable words_;
  InputTable tags_;
  std::vector<Vocabulary> tag_values_;
  TagSet whole_tags_;
  std::deque<BiaffineLearner> learners_;
};

}  // namespace

std::unique_ptr<Trainer> NewBiaffineTrainer(const TrainingJob& job) {
  return std::make_unique<BiaffineTrainer>(job);
}

}  // namespace arcwise::neural
