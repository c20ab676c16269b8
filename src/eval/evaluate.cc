#include "eval/evaluate.h"

#include <deque>

#include "base/error.h"
#include "base/unicode.h"
#include "conll/reader.h"
#include "conll/tree.h"

namespace arcwise {
namespace {

constexpr std::string_view kAdvice = "; the files must hold the same text";

std::string WordAt(const Sentence& sentence, int index) {
  return index < sentence.length() ? Quote(sentence.words[index].form) : "the end of the sentence";
}

}  // namespace

void CheckSameWords(const Sentence& gold, const Sentence& system) {
  const int shared = std::min(gold.length(), system.length());
  int i = 0;
  while (i < shared && gold.words[i].form == system.words[i].form) ++i;
  if (i == gold.length() && i == system.length()) return;
  Fail(system.Place(i), ": found ", WordAt(system, i), ", expected ", WordAt(gold, i), " as at ",
       gold.Place(i), kAdvice);
}

std::vector<Scores> Evaluate(const std::string& gold, std::span<const std::string> systems,
                             const Convention& convention, const std::string& encoding) {
  SentenceReader gold_reader({{gold}, encoding});
  std::deque<SentenceReader> readers;
  for (const std::string& path : systems) readers.emplace_back(Inputs{{path}, encoding});

  std::vector<Scores> scores(systems.size());
  while (const std::optional<Sentence> wanted = gold_reader.Next()) {
    CheckTree(*wanted);
    for (size_t i = 0; i < systems.size(); ++i) {
      const std::optional<Sentence> given = readers[i].Next();
      if (!given) {
        Fail(systems[i], ": found the end of the file, expected ", WordAt(*wanted, 0), " as at ",
             wanted->Place(0), kAdvice);
      }
      CheckSameWords(*wanted, *given);
      CheckTree(*given);
      scores[i].Add(*wanted, *given, convention);
    }
  }
  for (size_t i = 0; i < systems.size(); ++i) {
    if (scores[i].sentences == 0) Fail(gold, ": found no sentences, expected a treebank");
    if (const std::optional<Sentence> extra = readers[i].Next()) {
      Fail(extra->Place(0), ": found ", WordAt(*extra, 0), " after the end of ", gold, kAdvice);
    }
  }
  return scores;
}

}  // namespace arcwise
