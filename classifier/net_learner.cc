#include "classifier/net_learner.h"

#include <deque>

#include "classification/training_labels.h"
#include "nn/descent.h"
#include "nn/layers/loss.h"

namespace arcwise::nn {
namespace {

class TextNetTrainer final : public Trainer {
 public:
  TextNetTrainer(const TrainingJob& job, const TextNetSettings& settings)
      : settings_(settings),
        labels_(job),
        labelled_(job.examples),
        texts_(WordsOf(labelled_, settings.encoder)),
        job_{texts_, job.start, job.note, job.warn, job.progress, job.rounds, job.gold, job.silver},
        descent_(job_, settings),
        encoder_(EncoderTrainer::New({job_, texts_.As<Sentence>(), settings, settings,
                                      Encoder::Reads::kWordsAlone, descent_.parameters()})) {
    descent_.set_sizes(encoder_->Sizes(texts_.As<Sentence>()));
    for (int shard = 0; shard < descent_.shards(); ++shard)
      learners_.emplace_back(descent_.parameters(), settings, *encoder_, labels_.names.size());
  }

  void TakeNewExamples() override {
    texts_ = WordsOf(labelled_, settings_.encoder);
    descent_.set_sizes(encoder_->Sizes(texts_.As<Sentence>()));
  }

  TrainingError TrainRound(int round) override {
    const std::vector<int> answers = AnswersOf(labelled_.As<LabelledText>(), labels_.names);
    TrainingError error =
        descent_.RunRound(round, [&](int shard, std::span<const int> batch, Random& random) {
          return learners_[shard].Learn(texts_.As<Sentence>(), answers, batch, random);
        });
    error.value *= static_cast<double>(texts_.words()) / texts_.size();
    return error;
  }

  void Save(ArchiveWriter& writer) const override {
    labels_.Save(writer, settings_.balance);
    descent_.Save(writer);
    encoder_->Save(writer);
  }

  void SaveState(ArchiveWriter& writer) const override { descent_.SaveState(writer); }
  void LoadState(const Archive& state) override { descent_.LoadState(state); }

 private:
  static Examples WordsOf(const Examples& labelled, EncoderKind encoder) {
    std::vector<Sentence> all;
    for (WordSplitter splitter; const LabelledText& one : labelled.As<LabelledText>())
      all.push_back(WordsForNet(one.text, encoder, splitter));
    return Examples(std::move(all));
  }

  const TextNetSettings& settings_;
  TrainingLabels labels_;
  const Examples& labelled_;
  Examples texts_;  // The words of those.
  TrainingJob job_;
  Descent descent_;
  std::unique_ptr<EncoderTrainer> encoder_;
  std::deque<TextNetLearner> learners_;
};

}  // namespace

TextNetLearner::TextNetLearner(Parameters& parameters, const TextNetSettings& settings,
                               const EncoderTrainer& encoder, int labels)
    : encoder_(encoder.NewNet()),
      pooling_(settings.pool),
      output_(Dense::Classifier(parameters, "output",
                                settings.activation ? settings.hidden : encoder_->size(), labels)) {
  if (settings.pool == PoolKind::kAttention)
    attention_.emplace(parameters, "attention", encoder_->size(), 1, Bias::kNone);
  if (settings.activation)
    hidden_.emplace(Dense(parameters, "hidden", encoder_->size(), settings.hidden),
                    Nonlinearity(*settings.activation, settings.dropout));
}

double TextNetLearner::Learn(std::span<const Sentence> texts, std::span<const int> labels,
                             std::span<const int> batch, Random& random) {
  words_.clear();
  lengths_.clear();
  for (const int index : batch) {
    words_.append_range(texts[index].words);
    lengths_.push_back(texts[index].length());
  }
  const ConstFloats encoded = encoder_->Forward(words_, lengths_, random);
  const Floats pooled =
      pooling_.Forward(encoded, lengths_, attention_ ? attention_->Forward(encoded) : Floats());
  const Floats scores = output_.Forward(hidden_ ? hidden_->Forward(pooled, random) : pooled);
  double loss = 0;
  for (int i = 0; i < scores.rows; ++i) loss += SoftmaxLoss(scores[i], labels[batch[i]]);

  const Floats d_hidden = output_.Backward(scores);
  const Floats d_encoded = pooling_.Backward(hidden_ ? hidden_->Backward(d_hidden) : d_hidden);
  if (attention_) AddTo(attention_->Backward(pooling_.d_scores()), d_encoded);
  encoder_->Backward(d_encoded);
  return loss;
}

std::unique_ptr<Trainer> NewTextNetTrainer(const TrainingJob& job,
                                           const TextNetSettings& settings) {
  return std::make_unique<TextNetTrainer>(job, settings);
}

}  // namespace arcwise::nn
