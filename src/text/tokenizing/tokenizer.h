#ifndef ARCWISE_TEXT_TOKENIZING_TOKENIZER_H_
#define ARCWISE_TEXT_TOKENIZING_TOKENIZER_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "linear/linear_model.h"
#include "text/tokenizing/expansions.h"
#include "text/tokenizing/piece_finder.h"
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

// What a tokeniser knows apart from its weights.
struct TokenizerTables {
  static TokenizerTables Load(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // One bit for each pair of kinds of piece.
  static uint64_t BitOf(const Token& left, const Token& right) {
    return uint64_t{1} << (8 * static_cast<int>(left.kind) + static_cast<int>(right.kind));
  }

  // Whether two neighbouring pieces are candidates for one token.
  bool MayJoin(const Token& left, const Token& right) const;

  uint64_t spaced_kinds = 0;  // Of the pieces that the treebank joins across a space.
  HashedTable habits;         // As TokenFeatures takes them.
  HashedTable abbreviations;  // The folded words that keep a full stop, without that stop.
  Expansions expansions;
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
    void Tokenize(std::string_view passage, TextMode mode, std::vector<Token>& tokens);

   private:
    void FindTokens(std::string_view passage, TextMode mode);
    void JoinPieces();
    void JoinTouchingPieces();
    void FindExpansions();
    void FindEnds(TextMode mode);
    void EndLongSentences(int limit);

    // Scores the items. Each is a yes if its score is above zero.
    std::span<const float> Answer(Question question);

    const Tokenizer& tokenizer_;
    const TokenizerTables& tables_;
    bool normalizes_;
    PieceFinder piece_finder_;
    TokenFeatures features_;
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
