#ifndef ARCWISE_INPUT_H_
#define ARCWISE_INPUT_H_

#include <string>
#include <variant>
#include <vector>

namespace arcwise::v1 {

// One sentence that is already split into words. Each column other than `forms` is either empty or
// has a cell for each word, which may be "_".
struct Words {
  std::vector<std::string> forms;
  std::vector<std::string> lemmas = {};
  std::vector<std::string> upos = {};
  std::vector<std::string> xpos = {};
  std::vector<std::string> feats = {};
};

// Sentences in the ten columns of CoNLL-U. HEAD, DEPREL and DEPS are never read.
struct Conllu {
  std::string text;
};

// Something to parse, in UTF-8. A string is plain text, which takes a pipeline.
using Input = std::variant<std::string, Words, Conllu>;

// How much of the tokeniser's work plain text has done already.
enum class TextMode {
  kText,    // None.
  kLines,   // Each line is a sentence.
  kTokens,  // Each line is a sentence, and spaces part all its words.
};

}  // namespace arcwise::v1

#endif  // ARCWISE_INPUT_H_
