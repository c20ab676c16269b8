#ifndef ARCWISE_TEXT_TOKENIZING_GOLD_TEXT_H_
#define ARCWISE_TEXT_TOKENIZING_GOLD_TEXT_H_

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"
#include "text/tokenizing/token.h"

namespace arcwise {

// A paragraph of a treebank, as the text that it came from and the tokens that it should give.
struct GoldPassage {
  std::unique_ptr<std::string> text;  // Stays in place when the passage moves.
  std::vector<Token> tokens;
  std::vector<std::span<const Word>> words;  // Of each token.
};

class PassageBuilder {
 public:
  void Add(std::string_view text, bool follows_space, std::span<const Word> words);
  void EndSentence() { passage_.tokens.back().ends_sentence = true; }
  GoldPassage Finish() &&;

 private:
  GoldPassage passage_ = {std::make_unique<std::string>(), {}, {}};
  std::vector<std::pair<size_t, size_t>> places_;  // The start and size of each token.
};

// Whether the sentences tell where the text had spaces, by SpaceAfter=No or by "# text".
bool RecordsSpacing(std::span<const Sentence> sentences);

// Follows those, "# newpar" and "# newdoc". Where a treebank has not recorded its spacing, half of
// the passages get that of ordinary writing. The sentences outlive the result.
std::vector<GoldPassage> RebuildText(std::span<const Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_GOLD_TEXT_H_
