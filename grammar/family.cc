#include "grammar/family.h"

#include <algorithm>

#include "base/error.h"
#include "dependency/parser_method.h"
#include "grammar/parser.h"
#include "grammar/treebank_grammar.h"
#include "model/silver.h"

namespace arcwise {
namespace {

class GrammarTrainer final : public Trainer {
 public:
  GrammarTrainer(const ParserJob& job, const cfg::GrammarSettings& settings)
      : job_(job), settings_(settings) {
    if (job.start != nullptr)
      FailUsage("a grammar is read off its trees at once; train it on all of them, without --from");
  }

  TrainingError TrainRound(int round) override {
    const auto trees = [&](const auto& visit) {
      visit(job_.gold_sentences());
      if (job_.silver != nullptr)
        job_.silver->Sample([&](const Examples& part) { visit(part.As<Sentence>()); });
    };
    if (round == 0) rules_ = cfg::ReadOffGrammar(trees, settings_);
    return {"rules", static_cast<double>(std::ranges::count(rules_, '\n') - 1)};
  }

  void Save(ArchiveWriter& writer) const override { writer.PutText(kRulesKey, rules_); }

  // There is only one epoch, whose first round does all the work.
  void SaveState(ArchiveWriter& /*writer*/) const override {}
  void LoadState(const Archive& /*state*/) override {}

 private:
  const ParserJob& job_;
  const cfg::GrammarSettings& settings_;
  std::string rules_;
};

class GrammarMethod final : public MethodWith<cfg::GrammarSettings, ParserMethod> {
 public:
  bool learns_tags() const override { return true; }
  bool finds_arcs() const override { return false; }
  std::unique_ptr<Trainer> NewParserTrainer(const ParserJob& job) const override {
    return std::make_unique<GrammarTrainer>(job, settings());
  }
  std::unique_ptr<Parser> LoadParser(const Archive& archive, const Scheme& scheme) const override {
    return LoadGrammarParser(archive, settings(), scheme);
  }
};

}  // namespace

const Family& GrammarFamily() {
  static const auto& family =
      *new Family{"grammar",
                  kPhraseTask,
                  "classic",
                  {{"classic", NewMethod<GrammarMethod>,
                    "parent=no markov=100 rare=1 word-classes=yes beam-gap=1e9"}}};
  return family;
}

}  // namespace arcwise
