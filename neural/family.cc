#include "neural/family.h"

#include "neural/parsing/parsers.h"
#include "neural/training/trainers.h"

namespace arcwise {
namespace {

class WindowMethod final : public MethodWith<nn::WindowSettings, ParserMethod> {
 public:
  void Check() const override {
    settings().Check();
    settings().CheckVectors();
  }
  bool obeys_constraints() const override { return settings().constraints; }

  std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const override {
    return nn::NewWindowTrainer(job, settings());
  }
  std::unique_ptr<Parser> LoadParser(const Archive& archive, const Scheme& scheme) const override {
    return nn::LoadWindowParser(archive, settings(), scheme);
  }
};

template <typename Settings>
class BiaffineMethod final : public MethodWith<Settings, ParserMethod> {
 public:
  using MethodWith<Settings, ParserMethod>::settings;

  void Check() const override { settings().CheckFiles(); }
  bool learns_tags() const override { return settings().untagged > 0; }
  bool obeys_constraints() const override { return settings().constraints; }

  std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const override {
    return nn::NewBiaffineTrainer(job, settings());
  }
  std::unique_ptr<Parser> LoadParser(const Archive& archive, const Scheme& scheme) const override {
    return nn::LoadBiaffineParser(archive, settings(), scheme);
  }
};

constexpr std::string_view kChenManning =
    "spelling=no morphology=no word-size=50 tag-size=50 tune-embeddings=yes window=chen-manning "
    "hidden=200 layers=1 activation=cube system=arc-standard beam=1 labeller=net constraints=no "
    "precompute=4000 "
    "epochs=15 patience=3 optimizer=adagrad rate=0.01 schedule=constant decay=1e-8 explore=0 "
    "batch-words=200 shards=2 dropout=0.5 input-dropout=0 word-dropout=0 rare-dropout=0.5 bare=0";

constexpr std::string_view kCompactWindow =
    "spelling=yes morphology=yes word-size=48 tag-size=32 tune-embeddings=no window=compact "
    "hidden=192 layers=1 activation=relu system=arc-hybrid beam=1 labeller=perceptron "
    "precompute=6000 epochs=24 patience=12 optimizer=muon rate=0.005 schedule=linear decay=0.2 "
    "explore=0.9 batch-words=1000 shards=2 dropout=0.12 input-dropout=0.18 word-dropout=0.1 "
    "rare-dropout=4 bare=0.4 constraints=yes";

constexpr std::string_view kBiaffine =
    "spelling=yes morphology=yes word-size=100 tag-size=44 tune-embeddings=no "
    "hidden=128 layers=2 cell=lstm arc-size=128 decoder=chu-liu-edmonds crossing-margin=2 "
    "epochs=40 patience=16 optimizer=muon rate=0.005 schedule=linear decay=0.12 "
    "batch-words=1400 shards=4 dropout=0.33 input-dropout=0.25 word-dropout=0.08 rare-dropout=2 "
    "bare=0.12 untagged=0.5 consistency=1 constraints=yes";

constexpr std::string_view kPretrained =
    "encoder=FacebookAI/xlm-roberta-base encoder-rate=0.00015 frozen=0.25 dropout=0.3 "
    "arc-size=384 decoder=chu-liu-edmonds crossing-margin=0.5 constraints=yes epochs=4 "
    "epoch-words=60000 patience=0 seed=1 optimizer=adam rate=0.002 schedule=linear decay=0.01 "
    "batch-words=680 shards=2 quantize=yes";

}  // namespace

const Family& NeuralFamily() {
  constexpr std::string_view kShared =
      "embeddings=none embedding-words=100000 quantize=yes seed=1 spread=0.02 ";
  static const auto& family =
      *new Family{"neural",
                  kDependencyTask,
                  "fast",
                  {{"classic", NewMethod<WindowMethod>, Concat(kShared, kChenManning)},
                   {"fast", NewMethod<WindowMethod>, Concat(kShared, kCompactWindow)},
                   {"accurate", NewMethod<BiaffineMethod<nn::BiaffineSettings>>,
                    Concat(kShared, kBiaffine), false},
                   {"pretrained", NewMethod<BiaffineMethod<nn::PretrainedBiaffineSettings>>,
                    std::string(kPretrained), false}}};
  return family;
}

}  // namespace arcwise
