#include "text/tokenizing/token_features.h"

#include <algorithm>

#include "base/hash.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

Notation NotationNamed(std::string_view section) {
  // clang-format off
  return {section, {"l", "r", "first", "last"},
          {"space[-2]", "space[-1]", "space", "space[1]", "space[2]", "l-length", "r-length",
           "l-tag[-2]", "l-tag[-1]", "l-tag", "r-tag", "r-tag[1]", "r-tag[2]",
           "since", "until", "from-start", "to-end", "nesting", "rule",
           "l-type[-2]", "l-type[-1]", "l-type", "r-type", "r-type[1]", "r-type[2]", "first-type",
           "l-kind[-2]", "l-kind[-1]", "l-kind", "r-kind", "r-kind[1]", "r-kind[2]",
           "r-use", "r-use[1]", "r-use[2]", "brevity", "l-end1", "l-end2", "l-end1[-1]", "l-end2[-1]",
           "r-start1", "r-start2", "last-type", "tidy", "last-quote", "next-quote"}};
  // clang-format on
}

// Treebanks have few typographer's quotation marks, and much other text has no plain ones.
std::string_view Plain(std::string_view text) {
  if (text == "\u2019" || text == "\u2018") return "'";
  if (text == "\u201C" || text == "\u201D") return "\"";
  return text;
}

int NestingAfter(std::string_view text, int nesting) {
  constexpr int kQuotation = 1;
  constexpr int kBracket = 2;
  if (text == "\"") return nesting ^ kQuotation;
  if (text == "(" || text == "[") return nesting | kBracket;
  if (text == ")" || text == "]") return nesting & ~kBracket;
  return nesting;
}

}  // namespace

const Notation& NotationOf(Question question) {
  static const auto& notations =
      *new std::array{NotationNamed("joins"), NotationNamed("expands"), NotationNamed("ends")};
  return question == Question::kSplits ? SplitNotation() : notations[static_cast<int>(question)];
}

FeatureFile ReadTokenizerTemplates(std::string_view text, std::string_view name) {
  std::vector<const Notation*> notations;
  notations.reserve(kQuestions.size());
  for (const Question question : kQuestions) notations.push_back(&NotationOf(question));
  FeatureFile features(notations);
  features.Read(text, name);
  return features;
}

TokenFeatures::Spelled TokenFeatures::Spell(const Token& token) {
  constexpr uint32_t kRare = 1;
  const bool is_symbol = token.kind == CharacterKind::kSymbol;
  std::string_view text = Plain(token.text);
  std::optional<Habit> habit = tables_.HabitOf(Fold(text, buffer_));
  if (!habit && is_symbol && IsQuotationMark(text)) habit = tables_.HabitOf(text = "\"");
  return {.text = text,
          .habit = habit,
          .tag = habit ? 2 * habit->tag + habit->has_capital + 2 : kRare,
          .length = static_cast<int>(CountCharacters(Prefix(text, 5))),
          .is_terminal = is_symbol && IsTerminal(text)};
}

void TokenFeatures::Index(std::span<const Token> tokens) { Index(tokens, {}); }

void TokenFeatures::IndexJoined(std::span<const Token> tokens) {
  pieces_.swap(entries_);
  Index(tokens, std::span(pieces_).subspan(kMargin, sentence_.length()));
}

[[gnu::flatten]] void TokenFeatures::Index(std::span<const Token> tokens,
                                           std::span<const Entry> pieces) {
  const int count = static_cast<int>(tokens.size());
  sentence_.words.resize(count);
  entries_.resize(count + 2 * kMargin);
  std::fill(entries_.end() - kMargin, entries_.end(), Entry());
  Entry* entries = &entries_[kMargin];
  int first = 0;
  int quote = -1;
  int terminals = 0;
  for (int i = 0; i < count; ++i) {
    const std::string_view source = tokens[i].text;
    while (!pieces.empty() && pieces[0].source.data() < source.data()) pieces = pieces.subspan(1);
    const bool is_one_piece = !pieces.empty() && pieces[0].source.size() == source.size();
    const bool is_last = i + 1 == count;
    Entry& entry = entries[i];
    static_cast<Spelled&>(entry) =
        is_one_piece ? static_cast<const Spelled&>(pieces[0]) : Spell(tokens[i]);
    const std::string_view text = sentence_.words[i].form = entry.text;
    entry.source = source;
    entry.type = TypeOf(tokens, i);
    entry.space = is_last ? 0 : (tokens[i].GapBefore(tokens[i + 1]).empty() ? 1 : 2);
    entry.first = first;
    entry.nesting = NestingAfter(text, entries[i - 1].nesting);
    entry.last_quote = quote;
    entry.next_quote = -1;
    // An unmatched mark would upset a count of them all the way to the end of the passage.
    if (text == "\"") {
      for (int j = std::max(quote, 0); j < i; ++j) entries[j].next_quote = i;
      entries[i].last_quote = quote = i;
    }
    terminals += int{entry.is_terminal};
    if (is_last || entry.is_terminal) {
      for (; first <= i; ++first) entries[first].last = i;
    }
  }
  const auto is_final = [](const Entry& entry) {
    return entry.type == TokenType::kStop || entry.type == TokenType::kTerminal;
  };
  tidiness_ =
      int{is_final(entries[count - 1]) || is_final(entries[count - 2])} + 2 * int{terminals > 2};
  words_.Fill({&sentence_, 1});
}

// Which way a quotation mark points and what stands before it, if it is near enough to matter.
int TokenFeatures::QuoteFeature(int quote, int index) const {
  constexpr int kFarthest = 100;
  if (quote < 0 || std::abs(quote - index) > kFarthest) return 0;
  const TokenType before = entries_[kMargin + quote - 1].type;
  const int mark = before == TokenType::kComma
                       ? 1
                       : (before == TokenType::kStop || before == TokenType::kTerminal ? 2 : 0);
  return static_cast<int>(type(quote)) + kTokenTypes * mark;
}

// Of the word whose full stop this token is, ends in, or stands before.
AbbreviationKind TokenFeatures::AbbreviationKindAt(const Entry* entry) {
  std::string_view word = entry->text;
  if (entry->type == TokenType::kDotted) {
    word.remove_suffix(1);
  } else if (entry->type == TokenType::kStop && entry[-1].space == 1) {
    word = entry[-1].text;
  } else if (entry[1].type != TokenType::kStop) {
    return AbbreviationKind::kNone;
  }
  return tables_.AbbreviationKindOf(Fold(word, buffer_));
}

// Whether a short aside in brackets starts here and the sentence goes on after it, as in "et al.
// (2019) found".
bool TokenFeatures::StartsAside(int index) const {
  constexpr int kLongestAside = 8;
  const Entry* entries = &entries_[kMargin];
  if (entries[index].text != "(" && entries[index].text != "[") return false;
  for (int i = index + 2; i < std::min(index + kLongestAside, sentence_.length()); ++i) {
    const bool is_item = i == index + 2 && entries[i - 1].length < 3;
    if (entries[i].type == TokenType::kClosing)
      return !is_item && (type(i + 1) == TokenType::kLower || type(i + 1) == TokenType::kComma);
  }
  return false;
}

bool TokenFeatures::MayEndAfter(int index) {
  using enum TokenType;
  const Entry* own = &entries_[kMargin + index];
  const TokenType next = type(index + 1);
  const bool clings = (next == kStop || next == kTerminal || next == kClosing) && own->space == 1;
  if (clings || !tables_.MayEnd(own->type, next)) return false;
  if (own->type == kComma) return !own[-1].habit.value_or(Habit()).is_no_greeting;
  if (!tables_.knows_starts || (own->type != kDotted && own->type != kStop)) return true;
  if (StartsAside(index + 1)) return false;
  const AbbreviationKind kind = AbbreviationKindAt(own);
  if (kind != AbbreviationKind::kListed &&
      (own->type == kStop || kind != AbbreviationKind::kInitial))
    return true;

  // After an abbreviation, only a word that often starts a sentence shows that one has ended (Kiss
  // & Strunk 2006).
  const Entry& word = own[next == kOpening ? 2 : 1];
  return word.type > kDotted || word.type == kUncased ||
         (word.type == kCapital && word.habit.value_or(Habit()).starts);
}

void TokenFeatures::Add(int index, Items& items, int rule) {
  const Entry* l = &entries_[kMargin + index];
  const Entry* r = l + 1;
  const WordTable::Rows row = words_.rows(0) + 1;
  const auto type_of = [](const Entry& entry) { return static_cast<int>(entry.type); };
  // Letters are all of a kind, whatever their case, and a mark is its first byte.
  const auto kind_of = [](const Entry& entry) -> int {
    using enum TokenType;
    return entry.type <= kNumber ? int{entry.type != kNone} + int{entry.type == kNumber}
                                 : static_cast<int8_t>(entry.text[0]);
  };
  const Entry* first = &entries_[kMargin + l->first];
  const Entry* last = &entries_[kMargin + r->last];
  const auto use_of = [](const Entry& entry) {
    return entry.habit ? 1 + entry.habit->has_capital + 2 * entry.habit->starts : 0;
  };
  const auto end_of = [](const Entry& entry, int length) {
    return Hash(Suffix(entry.text, length));
  };
  // clang-format off
  items.Add(row[index], row[index + 1], row[l->first], row[r->last],
            l[-2].space, l[-1].space, l->space, l[1].space, l[2].space, l->length, r->length,
            l[-2].tag, l[-1].tag, l->tag, r->tag, r[1].tag, r[2].tag,
            DistanceBucket(l->first, index), DistanceBucket(index, r->last),
            DistanceBucket(0, index), DistanceBucket(index, sentence_.length()), l->nesting, rule)
       .And(type_of(l[-2]), type_of(l[-1]), type_of(*l), type_of(*r), type_of(r[1]), type_of(r[2]),
            type_of(*first),
            kind_of(l[-2]), kind_of(l[-1]), kind_of(*l), kind_of(*r), kind_of(r[1]), kind_of(r[2]),
            use_of(*r), use_of(r[1]), use_of(r[2]), static_cast<int>(AbbreviationKindAt(l)),
            end_of(*l, 1), end_of(*l, 2), end_of(l[-1], 1), end_of(l[-1], 2),
            Hash(Prefix(r->text, 1)), Hash(Prefix(r->text, 2)), type_of(*last), tidiness_,
            QuoteFeature(l->text == "\"" && index > 0 ? l[-1].last_quote : l->last_quote, index),
            QuoteFeature(r->text == "\"" ? r->next_quote : l->next_quote, index));
  // clang-format on
}

}  // namespace arcwise
