#include "text/tokenizing/tokenizer.h"

#include <algorithm>

#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

constexpr std::string_view kSpacedKindsKey = "text/tokenizer/spaced-kinds";
constexpr std::string_view kHabitsKey = "text/tokenizer/habits";
constexpr std::string_view kAbbreviationsKey = "text/tokenizer/abbreviations";

}  // namespace

TokenizerTables TokenizerTables::Load(const Archive& archive) {
  return {archive.Array<uint64_t>(kSpacedKindsKey, 1)[0], HashedTable(archive, kHabitsKey),
          HashedTable(archive, kAbbreviationsKey), Expansions(archive)};
}

void TokenizerTables::Save(ArchiveWriter& writer) const {
  writer.PutArray(kSpacedKindsKey, std::span(&spaced_kinds, 1));
  habits.Save(writer, kHabitsKey);
  abbreviations.Save(writer, kAbbreviationsKey);
  expansions.Save(writer);
}

bool TokenizerTables::MayJoin(const Token& left, const Token& right) const {
  if (left.is_whole || right.is_whole) return false;
  const std::string_view gap = left.GapBefore(right);
  return gap.empty() || ((spaced_kinds & BitOf(left, right)) != 0 &&
                         (gap == " " || gap == "\u00A0" || gap == "\u202F"));
}

std::string Tokenizer::WeightsKey(Question question) {
  return Concat("text/tokenizer/weights/", NotationOf(question).section);
}

Tokenizer::Tokenizer(const Archive& archive) : tables_(TokenizerTables::Load(archive)) {
  const FeatureFile templates =
      ReadTokenizerTemplates(archive.Text(kTemplatesKey), archive.CorruptionMessage());
  for (const Question question : kQuestions) {
    models_.emplace_back(templates[NotationOf(question)], 1, archive, WeightsKey(question));
    needs_ = needs_ | models_.back().needs();
  }
}

Tokenizer::Worker::Worker(const Tokenizer& tokenizer, bool normalizes)
    : tokenizer_(tokenizer),
      tables_(tokenizer.tables_),
      normalizes_(normalizes),
      features_(tables_.habits, tokenizer.needs_),
      items_(NotationOf(Question::kJoins)) {}

void Tokenizer::Worker::Tokenize(std::string_view passage, TextMode mode,
                                 std::vector<Token>& tokens) {
  if (!normalizes_ || IsNfc(passage)) {
    FindTokens(passage, mode);
    tokens.append_range(tokens_);
    return;
  }
  const std::string normal = ToNfc(passage);
  FindTokens(normal, mode);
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

void Tokenizer::Worker::FindTokens(std::string_view passage, TextMode mode) {
  tokens_.clear();
  piece_finder_.Find(passage, pieces_);
  if (pieces_.empty()) return;
  tokens_.assign(1, pieces_[0]);
  if (mode == TextMode::kTokens) {
    JoinTouchingPieces();
  } else {
    JoinPieces();
    FindExpansions();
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
  if (tokens_.size() < pieces_.size()) features_.Index(tokens_);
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

void Tokenizer::Worker::FindExpansions() {
  for (int i = 0; i < std::ssize(tokens_); ++i) {
    Token& token = tokens_[i];
    if (!token.is_whole) token.expansion = tables_.expansions.Find(Fold(token.text, buffer_));
    if (token.expansion != Token::kOneWord) features_.Add(i, items_, token.expansion);
  }
  auto score = Answer(Question::kExpands).begin();
  for (Token& token : tokens_) {
    if (token.expansion != Token::kOneWord && *score++ <= 0) token.expansion = Token::kOneWord;
  }
}

void Tokenizer::Worker::FindEnds(TextMode mode) {
  end_scores_.assign(tokens_.size(), 0);
  if (mode == TextMode::kRaw) {
    for (int i = 0; i + 1 < std::ssize(tokens_); ++i) features_.Add(i, items_);
    const std::span<const float> scores = Answer(Question::kEnds);
    std::copy(scores.begin(), scores.end(), end_scores_.begin());
  }
  for (size_t i = 0; i < tokens_.size(); ++i) tokens_[i].ends_sentence = end_scores_[i] > 0;
  tokens_.back().ends_sentence = true;
  EndLongSentences(mode == TextMode::kRaw ? kLongestRawSentence : kLongestSentence);
}

// A sentence that would pass the limit ends at the likeliest place in its second half.
void Tokenizer::Worker::EndLongSentences(int limit) {
  size_t first = 0;
  int words = 0;
  for (size_t i = 0; i < tokens_.size(); ++i) {
    words += tables_.expansions.CountWords(tokens_[i]);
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
