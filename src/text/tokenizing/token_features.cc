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
           "since", "until", "from-start", "to-end", "nesting", "rule"}};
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
  return notations[static_cast<int>(question)];
}

FeatureFile ReadTokenizerTemplates(std::string_view text, std::string_view name) {
  std::vector<const Notation*> notations;
  notations.reserve(kQuestions.size());
  for (const Question question : kQuestions) notations.push_back(&NotationOf(question));
  FeatureFile features(notations);
  features.Read(text, name);
  return features;
}

void TokenFeatures::Index(std::span<const Token> tokens) {
  constexpr uint32_t kRare = 1;
  const int count = static_cast<int>(tokens.size());
  sentence_.words.resize(count);
  entries_.assign(count + 2 * kMargin, {});
  Entry* entries = &entries_[kMargin];
  int first = 0;
  for (int i = 0; i < count; ++i) {
    const std::string_view text = sentence_.words[i].form = Plain(tokens[i].text);
    const bool is_last = i + 1 == count;
    const std::optional<uint32_t> habit = habits_.Find(Hash(Fold(text, buffer_)));
    entries[i] = {.space = is_last ? 0 : (tokens[i].GapBefore(tokens[i + 1]).empty() ? 1 : 2),
                  .length = static_cast<int>(CountCharacters(Prefix(text, 5))),
                  .habit = habit ? *habit + 2 : kRare,
                  .first = first,
                  .last = i,
                  .nesting = NestingAfter(text, entries[i - 1].nesting)};
    if (is_last || (tokens[i].kind == CharacterKind::kSymbol && IsTerminal(text))) {
      for (; first <= i; ++first) entries[first].last = i;
    }
  }
  words_.Fill({&sentence_, 1});
}

void TokenFeatures::Add(int index, Items& items, int rule) const {
  const Entry* l = &entries_[kMargin + index];
  const Entry* r = l + 1;
  const WordTable::Rows row = words_.rows(0) + 1;
  // clang-format off
  items.Add(row[index], row[index + 1], row[l->first], row[r->last],
            l[-2].space, l[-1].space, l->space, l[1].space, l[2].space, l->length, r->length,
            l[-2].habit, l[-1].habit, l->habit, r->habit, r[1].habit, r[2].habit,
            DistanceBucket(l->first, index), DistanceBucket(index, r->last),
            DistanceBucket(0, index), DistanceBucket(index, sentence_.length()), l->nesting, rule);
  // clang-format on
}

}  // namespace arcwise
