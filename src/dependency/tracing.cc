#include "dependency/tracing.h"

#include <algorithm>

#include "base/error.h"
#include "dependency/phrases/reduction.h"
#include "dependency/search/search.h"
#include "dependency/tag_check.h"
#include "text/stages.h"

namespace arcwise {

TracedSentence TraceParse(Annotator& annotator, Sentence sentence, bool retags) {
  if (sentence.has_phrases && annotator.model().scheme().has_phrases())
    ReduceToArcs(HeadTable(annotator.model().archive()), sentence);
  TracedSentence traced = {sentence};
  Tree gold;
  if (std::ranges::none_of(sentence.words, [](const Word& word) { return word.head == kNoHead; })) {
    CheckTree(sentence);
    traced.gold = sentence;
    gold.heads = HeadsOf(sentence);
    traced.has_too_many_roots =
        annotator.model().scheme().single_root() && std::ranges::count(gold.heads, 0) > 1;
  }
  if (retags) RemoveTags({&traced.parsed, 1});
  annotator.Check({&traced.parsed, 1});
  annotator.Annotate({&traced.parsed, 1}, [&](Parser::Worker& parser, std::span<Sentence> run) {
    traced.trace =
        parser.Explain(run[0], traced.gold && !traced.has_too_many_roots ? &gold : nullptr);
  });
  return traced;
}

TracedSentence TraceGoldMoves(std::string_view system, const Sentence& sentence) {
  TransitionSystem::Kind kind{};
  SettingVisitor([&](const Setting& setting) {
    setting.Check(system);
    return system;
  })(kind, SystemSetting());
  CheckTree(sentence);
  const Tree gold = {HeadsOf(sentence), {}};
  return {sentence, sentence, TraceOracle(kind, gold)};
}

TracedSentence TraceTags(const ParserModel& model, const Sentence& sentence) {
  if (!model.stages().tagger) {
    Fail(model.archive().name(),
         ": found a net that tags each word alone, expected a tagger with a trellis");
  }
  TracedSentence traced = {sentence};
  if (!LacksUpos(sentence)) traced.gold = sentence;
  RemoveTags({&traced.parsed, 1});
  Canonicalizer canonicalizer;
  model.scheme().Normalize(traced.parsed, canonicalizer);
  traced.trellises = model.stages().tagger->NewWorker()->Explain(traced.parsed);
  canonicalizer.Undo();
  return traced;
}

}  // namespace arcwise
