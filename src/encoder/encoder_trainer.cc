#include "encoder/encoder_trainer.h"

#include <optional>

#include "encoder/pretrained/pretrained.h"
#include "encoder/recurrent_net.h"

namespace arcwise::nn {
namespace {

class RecurrentTrainer final : public EncoderTrainer {
 public:
  explicit RecurrentTrainer(const Job& job)
      : job_(job),
        words_(job.training, job.sentences, job.settings, Lexicon::Kind::kWords, job.parameters) {
    if (job.reads == Encoder::Reads::kWordsAndTags)
      tags_.emplace(job.training, job.sentences, job.settings, Lexicon::Kind::kTags,
                    job.parameters);
  }

  std::unique_ptr<EncoderNet> NewNet() const override {
    return std::make_unique<RecurrentNet>(job_.parameters, job_.settings, words_,
                                          tags_ ? &*tags_ : nullptr);
  }

  void Save(ArchiveWriter& writer) const override {
    words_.Save(writer);
    if (tags_) tags_->Save(writer);
  }

 private:
  Job job_;
  InputTable words_;
  std::optional<InputTable> tags_;
};

}  // namespace

std::unique_ptr<EncoderTrainer> EncoderTrainer::New(const Job& job) {
  if (job.settings.encoder == EncoderKind::kPretrained) return NewFineTuner(job);
  return std::make_unique<RecurrentTrainer>(job);
}

}  // namespace arcwise::nn
