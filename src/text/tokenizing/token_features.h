#ifndef ARCWISE_TEXT_TOKENIZING_TOKEN_FEATURES_H_
#define ARCWISE_TEXT_TOKENIZING_TOKEN_FEATURES_H_

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conll/sentence.h"
#include "linear/feature_file.h"
#include "linear/items.h"
#include "linear/word_table.h"
#include "text/tokenizing/tables.h"

namespace arcwise {

// The tokeniser asks four questions, each of a classifier of its own. The first three are about a
// token or piece l and the one after it, r.
enum class Question {
  kJoins,    // Are the pieces l and r in one token?
  kExpands,  // Is l several words here, as it was somewhere in training?
  kEnds,     // Does a sentence end between l and r?
  kSplits,   // Is this a word of a new token? The Splitter describes it.
};
inline constexpr std::array kQuestions = {Question::kJoins, Question::kExpands, Question::kEnds,
                                          Question::kSplits};

const Notation& NotationOf(Question question);

// The templates that a new tokeniser is trained with, and the means to read any tokeniser's.
std::string_view TokenizerTemplates();
FeatureFile ReadTokenizerTemplates(std::string_view text, std::string_view name);

// Describes the tokens or pieces of one passage to the classifiers.
class TokenFeatures {
 public:
  // The tables outlive the object.
  TokenFeatures(const TokenizerTables& tables, WordNeeds needs) : tables_(tables), words_(needs) {}

  void Index(std::span<const Token> tokens);

  // The same, and quicker, for tokens that are made of the pieces that were last indexed.
  void IndexJoined(std::span<const Token> tokens);

  // Adds the item whose l is the token at `index`. A rule is given where the question is kExpands.
  void Add(int index, Items& items, int rule = Expansions::kOneWord);

  // Whether to ask if a sentence ends after a token, which is not the last.
  bool MayEndAfter(int index);

  const WordTable& words() const { return words_; }
  TokenType type(size_t index) const { return entries_[kMargin + index].type; }
  std::optional<Habit> habit(size_t index) const { return entries_[kMargin + index].habit; }

 private:
  static constexpr int kMargin = 3;  // Blank entries lie at both ends.

  // What follows from the text of a token alone.
  struct Spelled {
    std::string_view text;  // With plain quotation marks.
    std::optional<Habit> habit;
    uint32_t tag;
    int length;
    bool is_terminal;
  };

  struct Entry : Spelled {
    std::string_view source;
    TokenType type;
    int space;       // After the token.
    int first;       // Of the stretch of tokens between two terminal marks that this one is in.
    int last;        // Of the same, which is the terminal mark if there is one.
    int nesting;     // After the token: whether a quotation is open, and whether a bracket is.
    int last_quote;  // The index of the latest quotation mark up to here, or of none.
    int next_quote;
  };

  Spelled Spell(const Token& token);
  void Index(std::span<const Token> tokens, std::span<const Entry> pieces);
  bool StartsAside(int index) const;
  AbbreviationKind AbbreviationKindAt(const Entry* entry);
  int QuoteFeature(int quote, int index) const;

  const TokenizerTables& tables_;
  WordTable words_;
  Sentence sentence_;
  std::vector<Entry> entries_;
  std::vector<Entry> pieces_;
  int tidiness_ = 0;  // Whether the passage ends in a terminal mark, and whether it has several.
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKEN_FEATURES_H_
