#include "base/unicode.h"
#include "conll/old_tree.h"
#include "conll/reader.h"
#include "conll/tree.h"
#include "conll/writer.h"
#include "fuzz.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  const bool skips = bytes.size() % 2 == 0;
  const Inputs inputs = {{FileOf(bytes)}, "", skips};
  BlockReader reader(inputs);
  while (const auto block = reader.Next()) {
    Skipped skipped;
    std::vector<Sentence> sentences = ReadSentences(block, skips ? &skipped : nullptr);
    std::string text;
    WriteSentences(sentences, text);
    Expect(!skipped.empty() || FindInvalidUtf8(text) == std::string_view::npos);
    for (Sentence& sentence : sentences) RemoveOldTree(sentence);
    WriteSentences(sentences, text);
  }
  for (const Sentence& sentence : ReadTreebank(inputs).sentences) {
    Expect(IsProjective(Projectivize(HeadsOf(sentence))));
  }
}

}  // namespace arcwise
