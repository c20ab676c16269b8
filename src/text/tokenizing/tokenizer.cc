#include "text/tokenizing/tokenizer.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"
#include "text/tokenizing/line_ends.h"

namespace arcwise {

namespace {

constexpr float kUnlikely = -1000;  // The score of an end that is not asked about.

}  // namespace

std::string Tokenizer::WeightsKey(Question question) {
  return Concat("text/tokenizer/weights/", NotationOf(question).section);
}

Tokenizer::Tokenizer(const Archive& archive) : tables_(TokenizerTables::Load(archive)) {
  const FeatureFile templates =
      ReadTokenizerTemplates(archive.Text(kTemplatesKey), archive.CorruptionMessage());
  for (const Question question : kQuestions) {
    if (question == Question::kSplits && tables_.splits.cuts.empty()) continue;
    models_.emplace_back(templates[NotationOf(question)], 1, archive, WeightsKey(question));
    needs_ = needs_ | models_.back().needs();
  }
}

Tokenizer::Worker::Worker(const Tokenizer& tokenizer, bool normalizes)
    : tokenizer_(tokenizer),
      tables_(tokenizer.tables_),
      normalizes_(normalizes),
      features_(tables_, tokenizer.needs_),
      splitter_(tables_.splits),
      items_(NotationOf(Question::kJoins)) {}

void Tokenizer::Worker::Tokenize(std::string_view passage, TextMode mode, TokenList& list) {
  std::vector<Token>& tokens = list.tokens;
  if (!normalizes_ || IsNfc(passage)) {
    FindTokens(passage, mode, list);
    tokens.append_range(tokens_);
    return;
  }
  const std::string normal = ToNfc(passage);
  FindTokens(normal, mode, list);
  std::vector<size_t> bounds;
  for (const Token& token : tokens_) {
    bounds.push_back(token.text.data() - normal.data());
    bounds.push_back(token.end() - normal.data());
  }
  UndoNfc(passage, bounds);
  const size_t first = tokens.size();
  for (size_t i = 0; i < tokens_.size(); ++i) {
    Token& token = tokens_[i];
    token.text = passage.substr(bounds[2 * i], bounds[2 * i + 1] - bounds[2 * i]);
    // A piece of a heap of combining marks may have no place of its own.
    if (!token.text.empty()) tokens.push_back(token);
    if (token.ends_sentence && tokens.size() > first) tokens.back().ends_sentence = true;
  }
}

void Tokenizer::Worker::FindTokens(std::string_view passage, TextMode mode, TokenList& list) {
  tokens_.clear();
  piece_finder_.Find(passage, pieces_);
  if (pieces_.empty()) return;
  tokens_.assign(1, pieces_[0]);
  if (mode == TextMode::kTokens) {
    JoinTouchingPieces();
  } else {
    JoinPieces();
    FindExpansions(list);
  }
  FindEnds(mode);
}

std::span<const float> Tokenizer::Worker::Answer(Question question) {
  tokenizer_.models_[static_cast<int>(question)].Score(features_.words(), items_, scores_);
  const std::span<const float> scores = std::span(scores_.values).first(items_.size());
  items_.Clear();
  return scores;
}

void Tokenizer::Worker::JoinPieces() {
  features_.Index(pieces_);
  for (int i = 1; i < std::ssize(pieces_); ++i) {
    if (tables_.MayJoin(pieces_[i - 1], pieces_[i])) features_.Add(i - 1, items_);
  }
  auto score = Answer(Question::kJoins).begin();
  for (size_t i = 1; i < pieces_.size(); ++i) {
    const bool joins = tables_.MayJoin(pieces_[i - 1], pieces_[i]) && *score++ > 0;
    if (joins &&
        std::cmp_less_equal(pieces_[i].end() - tokens_.back().text.data(), kLongestToken)) {
      tokens_.back().ExtendTo(pieces_[i]);
    } else {
      tokens_.push_back(pieces_[i]);
    }
  }
  if (tokens_.size() < pieces_.size()) features_.IndexJoined(tokens_);
}

void Tokenizer::Worker::JoinTouchingPieces() {
  for (const Token& piece : std::span(pieces_).subspan(1)) {
    if (tokens_.back().GapBefore(piece).empty()) {
      tokens_.back().ExtendTo(piece);
    } else {
      tokens_.push_back(piece);
    }
  }
}

void Tokenizer::Worker::FindExpansions(TokenList& list) {
  asked_.clear();
  for (int i = 0; i < std::ssize(tokens_); ++i) {
    Token& token = tokens_[i];
    if (token.is_whole) continue;
    const std::string_view form = Fold(token.text, buffer_);
    if (const int rule = tables_.expansions.Find(form); rule != Expansions::kOneWord) {
      token.expansion = &tables_.expansions.name(rule);
      features_.Add(i, items_, rule);
      asked_.push_back(i);
    } else if (!features_.habit(i)) {
      std::string name = RuleOfNewForm(form, IsCapitalized(token.text));
      if (!name.empty()) token.expansion = &list.new_rules.emplace_back(std::move(name));
    }
  }
  for (const auto [index, score] : std::views::zip(asked_, Answer(Question::kExpands))) {
    if (score <= 0) tokens_[index].expansion = nullptr;
  }
}

// Empty for one word. Training may have had no token of three words, so a part that is known to be
// two is split again.
std::string Tokenizer::Worker::RuleOfNewForm(std::string_view form, bool is_capitalized) {
  if (!splitter_.Start(form, is_capitalized)) return "";
  splitter_.Score(tokenizer_.models_[static_cast<int>(Question::kSplits)]);
  const std::vector<int> best = splitter_.BestItems();
  if (best.size() == 1) return "";
  std::vector<std::string> words;
  for (const std::string& word : splitter_.WordsOf(best)) {
    const int rule = tables_.splits.UseOf(word).tokens == 0 ? tables_.expansions.Find(word)
                                                            : Expansions::kOneWord;
    words.append_range(rule == Expansions::kOneWord
                           ? std::vector{word}
                           : WordsOf({.text = word, .expansion = &tables_.expansions.name(rule)}));
  }
  return Expansions::RuleOf(form, std::move(words));
}

void Tokenizer::Worker::ScoreEnds() {
  asked_.clear();
  for (int i = 0; i + 1 < std::ssize(tokens_); ++i) {
    if (!features_.MayEndAfter(i)) continue;
    features_.Add(i, items_);
    asked_.push_back(i);
  }
  for (const auto [index, score] : std::views::zip(asked_, Answer(Question::kEnds)))
    end_scores_[index] = score;
  // Some marks in brackets or quotes, such as [...], are no sentence. They go with the side that
  // wants them more.
  for (size_t first = 0, last = 0; last < tokens_.size(); ++last) {
    const bool is_end = last + 1 == tokens_.size() || end_scores_[last] > 0;
    if (!is_end) continue;
    const TokenType closer = features_.type(last);
    const bool is_empty = (closer == TokenType::kQuote || closer == TokenType::kClosing) &&
                          std::ranges::all_of(std::span(tokens_).subspan(first, last + 1 - first),
                                              [](const Token& token) {
                                                return token.kind == CharacterKind::kSymbol;
                                              });
    if (is_empty)
      end_scores_[first > 0 &&
                          (last + 1 == tokens_.size() || end_scores_[first - 1] < end_scores_[last])
                      ? first - 1
                      : last] = 0;
    first = last + 1;
  }
  EndAtLines(tokens_, features_, end_scores_);
}

void Tokenizer::Worker::FindEnds(TextMode mode) {
  end_scores_.assign(tokens_.size(), kUnlikely);
  if (mode == TextMode::kRaw) ScoreEnds();
  for (size_t i = 0; i < tokens_.size(); ++i) tokens_[i].ends_sentence = end_scores_[i] > 0;
  tokens_.back().ends_sentence = true;
  if (mode != TextMode::kTokens) FreeFinalStops();
  EndLongSentences(mode == TextMode::kRaw ? kLongestRawSentence : kLongestSentence);
}

// At the end of a sentence, a word that only looked like an abbreviation gives its full stop back.
void Tokenizer::Worker::FreeFinalStops() {
  const auto is_false = [&](const Token& token) {
    if (!token.ends_sentence || token.expansion != nullptr || !token.text.ends_with('.'))
      return false;
    const AbbreviationKind kind =
        tables_.AbbreviationKindOf(Fold(token.text.substr(0, token.text.size() - 1), buffer_));
    return kind == AbbreviationKind::kClipped || kind == AbbreviationKind::kShort;
  };
  if (std::ranges::none_of(tokens_, is_false)) return;
  const std::vector<Token> tokens = std::exchange(tokens_, {});
  const std::vector<float> scores = std::exchange(end_scores_, {});
  for (auto [token, score] : std::views::zip(tokens, scores)) {
    Token last = token;
    if (is_false(token)) {
      tokens_.push_back({token.text.substr(0, token.text.size() - 1), token.kind});
      end_scores_.push_back(kUnlikely);
      last.text = token.text.substr(token.text.size() - 1);
    }
    tokens_.push_back(last);
    end_scores_.push_back(score);
  }
}

// A sentence that would pass the limit ends at the likeliest place in its second half.
void Tokenizer::Worker::EndLongSentences(int limit) {
  size_t first = 0;
  int words = 0;
  for (size_t i = 0; i < tokens_.size(); ++i) {
    words += tokens_[i].CountWords();
    if (words > limit) {
      size_t best = (first + i) / 2;
      for (size_t end = best; end < i; ++end)
        best = end_scores_[end] >= end_scores_[best] ? end : best;
      i = best;
      tokens_[i].ends_sentence = true;
    }
    if (tokens_[i].ends_sentence) {
      first = i + 1;
      words = 0;
    }
  }
}

}  // namespace arcwise
