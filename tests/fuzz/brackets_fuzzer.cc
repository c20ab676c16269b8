#include "brackets/phrases.h"
#include "brackets/reader.h"
#include "brackets/writer.h"
#include "dependency/phrases/reduction.h"
#include "eval/bracket_scores.h"
#include "fuzz.h"
#include "report/phrases/phrase_drawing.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  Skipped skipped;
  std::vector<Sentence> trees = ReadBrackets({{FileOf(bytes)}}, &skipped);
  std::erase_if(trees, [](const Sentence& tree) { return tree.words.empty(); });
  const HeadTable heads(trees);
  PhraseBuilder builder;
  for (Sentence& tree : trees) {
    const std::vector<PhraseDiagram> diagrams = PhraseDiagramsOf(tree, &tree);
    Expect(diagrams.size() == 1 && !DrawSvg(diagrams).empty() &&
           !DrawText(diagrams[0], {40}).empty());
    Expect(CountBrackets(tree, tree, BracketConvention::kDefault)[kCompleteMatches] == 1);

    ReduceToArcs(heads, tree);
    const std::vector<Phrase> restored = builder.Build(tree);
    const bool may_have_a_long_chain = tree.phrases.size() > 20 || bytes.size() > 200;
    Expect(restored == RootedPhrases(tree) || may_have_a_long_chain);
    SetPhrases(restored, "TOP", tree);
    std::string text;
    WriteBrackets({&tree, 1}, text);
    Expect(ReadBrackets(std::make_shared<const Block>(text, "written")).size() == 1);
  }
}

}  // namespace arcwise
