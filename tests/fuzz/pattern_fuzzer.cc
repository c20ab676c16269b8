#include "brackets/reader.h"
#include "conll/reader.h"
#include "fuzz.h"
#include "search/matcher.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  const search::Pattern pattern = search::Pattern::Parse(bytes);
  const Sentence sentence =
      pattern.is_for_phrases
          ? ReadBrackets(
                std::make_shared<const Block>("(ROOT (S (NP-SBJ (NN é)) (VB b)))\n", ""))[0]
          : ReadConllu(
                "1\té\ta\tNOUN\tNN\tA=b|C\t2\tnsubj\t_\t_\n2\tb\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n")
                [0];
  search::Matcher matcher(pattern);
  for (const search::Matcher::Match& match : matcher.Find(sentence)) {
    Expect(match.size() == 1 + pattern.names.size());
    for (const int node : match) Expect(search::kNoNode <= node && node < matcher.tree().size());
  }
}

}  // namespace arcwise
