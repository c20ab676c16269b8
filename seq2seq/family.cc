#include "seq2seq/family.h"

#include "base/error.h"
#include "seq2seq/learner.h"
#include "seq2seq/parser.h"

namespace arcwise {
namespace {

class Seq2SeqMethod final : public MethodWith<nn::Seq2SeqSettings, ParserMethod> {
 public:
  void Check() const override {
    if (!settings().constrain && settings().beam > 1)
      FailUsage("free decoding is greedy; use --beam 1 or --constrain yes");
    settings().CheckVectors();
  }
  bool learns_tags() const override { return !settings().normalize_tags; }
  bool reads_tags() const override { return false; }
  bool finds_arcs() const override { return false; }

  std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const override {
    return nn::NewSeq2SeqTrainer(job, settings());
  }
  std::unique_ptr<Parser> LoadParser(const Archive& archive, const Scheme& scheme) const override {
    return nn::LoadSeq2SeqParser(archive, settings(), scheme);
  }
};

constexpr const char* kClassic =
    "attention=bahdanau lower=yes reverse=no spelling=no word-size=100 embeddings=none "
    "tune-embeddings=no embedding-words=100000 spread=0.1 cell=lstm layers=2 hidden=160 "
    "symbol-size=32 prune=yes normalize-tags=yes closing-labels=yes teacher-forcing=1 "
    "constrain=yes "
    "beam=1 epochs=24 patience=12 dev-every=1 seed=1 optimizer=muon rate=0.005 schedule=linear "
    "decay=0.1 batch-words=800 shards=2 quantize=yes dropout=0.2 input-dropout=0.2 "
    "word-dropout=0.05 "
    "rare-dropout=0.5";

}  // namespace

const Family& Seq2SeqFamily() {
  static const auto& family = *new Family{
      "seq2seq", kPhraseTask, "classic", {{"classic", NewMethod<Seq2SeqMethod>, kClassic, false}}};
  return family;
}

}  // namespace arcwise
