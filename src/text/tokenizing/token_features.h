#ifndef ARCWISE_TEXT_TOKENIZING_TOKEN_FEATURES_H_
#define ARCWISE_TEXT_TOKENIZING_TOKEN_FEATURES_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "linear/feature_file.h"
#include "linear/items.h"
#include "linear/word_table.h"
#include "model/hashed_table.h"
#include "text/tokenizing/token.h"

namespace arcwise {

// The tokeniser asks three questions, each of a classifier of its own, about a token or piece l and
// the one after it, r.
enum class Question {
  kJoins,    // Are the pieces l and r in one token?
  kExpands,  // Is l several words?
  kEnds,     // Does a sentence end between l and r?
};
inline constexpr std::array kQuestions = {Question::kJoins, Question::kExpands, Question::kEnds};

const Notation& NotationOf(Question question);

// The templates that a new tokeniser is trained with, and the means to read any tokeniser's.
std::string_view TokenizerTemplates();
FeatureFile ReadTokenizerTemplates(std::string_view text, std::string_view name);

// Describes the tokens or pieces of one passage to the classifiers.
class TokenFeatures {
 public:
  // `habits` outlives the object. By the hash of a folded form, it has twice the number of a common
  // word's usual tag, plus one if the word usually has a capital even within a sentence.
  TokenFeatures(const HashedTable& habits, WordNeeds needs) : habits_(habits), words_(needs) {}

  void Index(std::span<const Token> tokens);

  // Adds the item whose l is the token at `index`. A rule is given where the question is kExpands.
  void Add(int index, Items& items, int rule = Token::kOneWord) const;

  const WordTable& words() const { return words_; }

 private:
  static constexpr int kMargin = 3;  // Blank entries lie at both ends.

  struct Entry {
    int space;  // After the token.
    int length;
    uint32_t habit;
    int first;    // Of the stretch of tokens between two terminal marks that this one is in.
    int last;     // Of the same, which is the terminal mark if there is one.
    int nesting;  // After the token: whether a quotation is open, and whether a bracket is.
  };

  const HashedTable& habits_;
  WordTable words_;
  Sentence sentence_;
  std::vector<Entry> entries_;
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKEN_FEATURES_H_
