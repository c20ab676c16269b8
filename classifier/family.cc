#include "classifier/family.h"

#include "base/strings.h"
#include "classifier/linear.h"
#include "classifier/net.h"

namespace arcwise {
namespace {

class LinearMethod final : public MethodWith<LinearSettings> {
  std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) const override {
    return NewLinearTrainer(job, settings());
  }
  std::unique_ptr<const Predictor> Load(const Archive& archive) const override {
    return LoadLinearClassifier(archive, settings());
  }
};

template <typename Settings>
class NetMethod final : public MethodWith<Settings> {
  void Check() const override { this->settings().CheckFiles(); }
  std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) const override {
    return nn::NewTextNetTrainer(job, this->settings());
  }
  std::unique_ptr<const Predictor> Load(const Archive& archive) const override {
    return nn::LoadTextNet(archive, this->settings());
  }
};

constexpr std::string_view kTextbookNet =
    "spelling=no word-size=100 embeddings=none tune-embeddings=no embedding-words=60000 spread=0.1 "
    "word-dropout=0 rare-dropout=0.25 dropout=0 input-dropout=0 hidden=128 balance=0 epochs=30 "
    "patience=2 "
    "stop-on-loss=yes seed=1 optimizer=adam rate=0.002 schedule=constant decay=0 batch-words=1000 "
    "shards=2 quantize=yes ";

constexpr std::string_view kImprovedNet =
    "spelling=yes spread=0.02 word-dropout=0.1 rare-dropout=2 dropout=0.3 input-dropout=0.3 "
    "balance=0.5 epochs=8 patience=8 "
    "stop-on-loss=no rate=0.003 schedule=linear decay=0.1 batch-words=2000 ";

}  // namespace

const Family& LinearFamily() {
  static const auto& family = *new Family{"linear",
                                          kLabelTask,
                                          "fast",
                                          {{"fast", NewMethod<LinearMethod>,
                                            "epochs=8 patience=0 seed=1 pairs=yes char-ngrams=4 "
                                            "char-weight=0.5 cost=0.16 balance=0.56"}}};
  return family;
}

const Family& DenseFamily() {
  constexpr auto kMethod = NewMethod<NetMethod<nn::DenseSettings>>;
  const std::string classic = Concat(kTextbookNet, "pool=max activation=relu ");
  static const auto& family = *new Family{
      "dense",
      kLabelTask,
      "accurate",
      {{"classic", kMethod, classic}, {"accurate", kMethod, Concat(classic, kImprovedNet)}}};
  return family;
}

const Family& RecurrentFamily() {
  constexpr auto kMethod = NewMethod<NetMethod<nn::RecurrentSettings>>;
  const std::string classic =
      Concat(kTextbookNet, "cell=lstm layers=1 bidirectional=no attention=no ");
  static const auto& family = *new Family{
      "recurrent",
      kLabelTask,
      "accurate",
      {{"classic", kMethod, classic},
       {"accurate", kMethod,
        Concat(classic, kImprovedNet,
               "hidden=64 bidirectional=yes attention=yes epochs=5 input-dropout=0.45")}}};
  return family;
}

const Family& PretrainedFamily() {
  static const auto& family = *new Family{
      "pretrained",
      kLabelTask,
      "accurate",
      {{"accurate", NewMethod<NetMethod<nn::PretrainedTextSettings>>,
        "encoder=FacebookAI/xlm-roberta-base encoder-rate=0.0001 frozen=0.5 dropout=0.2 "
        "balance=0.25 "
        "epochs=2 epoch-words=100000 patience=0 stop-on-loss=no seed=1 optimizer=adam rate=0.0005 "
        "schedule=linear decay=0.01 batch-words=800 shards=2 quantize=yes",
        false}}};
  return family;
}

}  // namespace arcwise
