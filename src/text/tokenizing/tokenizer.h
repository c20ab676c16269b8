#ifndef ARCWISE_TEXT_TOKENIZING_TOKENIZER_H_
#define ARCWISE_TEXT_TOKENIZING_TOKENIZER_H_

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "linear/linear_model.h"
#include "text/tokenizing/expansions.h"
#include "text/tokenizing/piece_finder.h"
#include "text/tokenizing/tables.h"
#include "text/tokenizing/token_features.h"

namespace arcwise {

// How much of the tokeniser's work the input has done already.
enum class TextMode {
  kRaw,     // None.
  kLines,   // Each line is a sentence.
  kTokens,  // Each line is a sentence, and spaces part its words.
};

// The most words in a sentence that the tokeniser makes of raw text.
inline constexpr int kLongestRawSentence = 400;

struct TokenList {
  std::vector<Token> tokens;
  std::deque<std::string> new_rules;  // Those of their expansions that are not in the tokeniser.
};

// Splits text into sentences, tokens and words. It is immutable, so threads share it.
class Tokenizer {
 public:
  static constexpr std::string_view kPrefix = "text/tokenizer/";  // Of all its keys in an archive.
  static constexpr std::string_view kTemplatesKey = "text/tokenizer/templates";
  static std::string WeightsKey(Question question);

  // The archive is not trusted.
  explicit Tokenizer(const Archive& archive);

  const TokenizerTables& tables() const { return tables_; }

  // The workspace of one thread. It must not outlive its tokeniser.
  class Worker {
   public:
    // With `normalizes`, it decides on the NFC of the text.
    Worker(const Tokenizer& tokenizer, bool normalizes);

    // Appends the tokens of a passage: UTF-8 text that no sentence runs into or out of. Every
    // character but the spaces is in one token. Takes linear time.
    void Tokenize(std::string_view passage, TextMode mode, TokenList& list);

   private:
    void FindTokens(std::string_view passage, TextMode mode, TokenList& list);
    void JoinPieces();
    void JoinTouchingPieces();
    void FindExpansions(TokenList& list);
    std::string RuleOfNewForm(std::string_view form, bool is_capitalized);
    void FindEnds(TextMode mode);
    void ScoreEnds();
    void FreeFinalStops();
    void EndLongSentences(int limit);

    // Scores the items. Each is a yes if its score is above zero.
    std::span<const float> Answer(Question question);

    const Tokenizer& tokenizer_;
    const TokenizerTables& tables_;
    bool normalizes_;
    PieceFinder piece_finder_;
    TokenFeatures features_;
    Splitter splitter_;
    std::vector<int> asked_;  // The token of each item.
    std::vector<Token> pieces_;
    std::vector<Token> tokens_;
    std::vector<float> end_scores_;
    Items items_;
    ClassScores scores_;
    std::string buffer_;
  };

 private:
  TokenizerTables tables_;
  std::vector<LinearModel> models_;  // One for each question.
  WordNeeds needs_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKENIZER_H_
