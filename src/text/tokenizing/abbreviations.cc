#include "text/tokenizing/abbreviations.h"

#include <unicode/unistr.h>
#include <unicode/ures.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

constexpr int kLongestClipping = 6;

// Folded, and without their last full stops.
std::vector<std::string> IcuAbbreviations(const char* language) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUResourceBundlePointer bundle(ures_open("ICUDATA-brkitr", language, &status));
  const icu::LocalUResourceBundlePointer exceptions(
      ures_getByKey(bundle.getAlias(), "exceptions", nullptr, &status));
  const icu::LocalUResourceBundlePointer list(
      ures_getByKey(exceptions.getAlias(), "SentenceBreak", nullptr, &status));
  std::vector<std::string> words;
  while (U_SUCCESS(status) && ures_hasNext(list.getAlias())) {
    std::string word;
    icu::ures_getNextUnicodeString(list.getAlias(), nullptr, &status).toUTF8String(word);
    if (word.ends_with('.')) words.push_back(Folded(word.substr(0, word.size() - 1)));
  }
  return words;
}

// A treebank does not name its language, so three common words tell each that ICU has a list for.
std::vector<std::string> LikeliestList(const TokenizerTables& tables) {
  static constexpr std::array<std::pair<const char*, std::string_view>, 7> kCommonWords = {
      {{"de", "und nicht ist"},
       {"en", "the and with"},
       {"es", "el los y"},
       {"fr", "les et est"},
       {"it", "che di è"},
       {"pt", "não com uma"},
       {"ru", "что это был"}}};
  for (const auto& [language, words] : kCommonWords) {
    if (std::ranges::all_of(Split(words, " "), [&](std::string_view word) {
          return tables.HabitOf(word).has_value();
        }))
      return IcuAbbreviations(language);
  }
  return {};
}

// How often a full stop is part of a word within a sentence, stands alone there, or ends the
// sentence.
struct StopCounts {
  explicit StopCounts(std::span<const GoldPassage> passages) {
    for (const GoldPassage& passage : passages) {
      for (size_t i = 0; i < passage.tokens.size(); ++i) {
        const Token& token = passage.tokens[i];
        if (token.ends_sentence) {
          final += int{token.text == "."};
        } else if (token.text.ends_with('.') &&
                   passage.tokens[i + 1].kind != CharacterKind::kSymbol) {
          ++(token.text == "." ? alone : attached);
        }
      }
    }
  }

  int attached = 0;
  int alone = 0;
  int final = 0;
};

// "Professor" gives "P", "Prof" or "Pr".
std::string Shortened(std::string_view word, Random& random) {
  const int length = static_cast<int>(CountCharacters(word));
  if (IsCapitalized(word) && random.Chance(0.3F)) return std::string(Prefix(word, 1));
  if (random.Chance(0.15F)) return Concat(Prefix(word, 1 + random.Below(2)), Suffix(word, 1));
  return std::string(Prefix(word, 1 + random.Below(std::min(length - 2, kLongestClipping))));
}

GoldPassage WithNewForms(const GoldPassage& passage, const TokenizerTables& tables, bool attaches,
                         Random& random) {
  PassageBuilder builder;
  const std::span<const Token> tokens = passage.tokens;
  size_t first = random.Below(static_cast<int>(tokens.size()));
  while (first > 0 && !tokens[first - 1].ends_sentence) --first;
  for (size_t i = first; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const std::span<const Word> words = passage.words[i];
    const bool follows_space = i > first && !tokens[i - 1].GapBefore(token).empty();
    const bool is_long_word =
        !token.ends_sentence && words.size() == 1 && token.kind == CharacterKind::kLetter &&
        CountCharacters(token.text) >= 5 && !token.text.contains('.') && !token.text.contains(' ');
    const bool is_before_word = is_long_word && token.GapBefore(tokens[i + 1]) == " ";
    // Before a capital, only a title is likelier to be cut short than to end a sentence.
    const bool is_title = is_before_word && IsCapitalized(tokens[i + 1].text);
    const bool is_cut =
        is_before_word &&
        (is_title ? IsCapitalized(token.text) && random.Chance(0.5F) : random.Chance(0.03F));
    const std::string stem = is_cut ? Shortened(token.text, random) : "";
    if (tables.AbbreviationKindOf(Folded(stem)) <
        (is_title ? AbbreviationKind::kShort : AbbreviationKind::kNone)) {
      builder.Add(attaches ? stem + "." : stem, follows_space, words);
      if (!attaches) builder.Add(".", false, words);
    } else if (is_long_word && attaches && tokens[i + 1].text == "." &&
               tokens[i + 1].ends_sentence && random.Chance(0.05F)) {
      builder.Add(Capitalize(Concat(Prefix(token.text, 1), ".", Suffix(token.text, 1), "."), 3),
                  follows_space, words);
      ++i;
    } else if (is_long_word && token.GapBefore(tokens[i + 1]).empty() &&
               tokens[i + 1].kind == CharacterKind::kSymbol && !tokens[i + 1].ends_sentence &&
               tokens[i + 1].GapBefore(tokens[i + 2]).empty() && random.Chance(0.3F)) {
      builder.Add(Concat(token.text, random.Below(10)), follows_space, words);
    } else {
      builder.Add(token.text, follows_space, words);
    }
    if (tokens[i].ends_sentence) builder.EndSentence();
  }
  return std::move(builder).Finish();
}

}  // namespace

// One of its own has a full stop within a sentence over half as often as it ends one.
void LearnAbbreviations(std::span<const GoldPassage> passages, TokenizerTables& tables) {
  std::map<std::string, int> balances;
  std::set<std::string> clippings;
  std::map<std::string, int> counts;
  for (const GoldPassage& passage : passages) {
    for (size_t i = 0; i + 1 < passage.tokens.size(); ++i) {
      const Token& token = passage.tokens[i];
      const std::string form = Folded(token.text);
      const bool is_new_word =
          ++counts[form] == 1 && token.kind == CharacterKind::kLetter && tables.HabitOf(form);
      for (int length = 2; is_new_word && length <= kLongestClipping; ++length) {
        if (Prefix(form, length + 1).size() < form.size()) clippings.emplace(Prefix(form, length));
      }
      if (token.ends_sentence) continue;
      if (form.ends_with('.')) balances[form.substr(0, form.size() - 1)] += 2;
      const Token& next = passage.tokens[i + 1];
      if (next.text == ".")
        balances[form] +=
            !next.ends_sentence && passage.tokens[i + 2].kind != CharacterKind::kSymbol ? 1 : -2;
    }
  }
  const auto add = [&](std::string_view word, AbbreviationKind kind) {
    tables.abbreviations.Set(Hash(word), static_cast<uint32_t>(kind));
  };
  // The words that were seen once stay among them, to show that a new word may look clipped.
  for (const std::string& word : clippings) {
    if (counts[word] < 2 && !tables.HabitOf(word) && !tables.abbreviations.Find(Hash(word)))
      add(word, AbbreviationKind::kClipped);
  }
  for (const std::string& word : LikeliestList(tables)) {
    if (!tables.HabitOf(word) && balances[word] == 0) add(word, AbbreviationKind::kListed);
  }
  for (const auto& [word, balance] : balances) {
    if (balance > 0) add(word, AbbreviationKind::kListed);
  }
}

std::vector<GoldPassage> WithNewAbbreviations(std::span<const GoldPassage> passages,
                                              const TokenizerTables& tables, Random& random) {
  const StopCounts stops(passages);
  std::vector<GoldPassage> copies;
  for (const GoldPassage& passage : passages) {
    if (2 * stops.final > std::ssize(passages) && random.Chance(0.2F))
      copies.push_back(WithNewForms(passage, tables, stops.attached >= stops.alone, random));
  }
  return copies;
}

}  // namespace arcwise
