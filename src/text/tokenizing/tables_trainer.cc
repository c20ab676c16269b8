#include "text/tokenizing/tables_trainer.h"

#include <algorithm>
#include <map>

#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "text/tokenizing/abbreviations.h"

namespace arcwise {
namespace {

// Fewer sightings than this may be an accident of the training data.
constexpr int kOften = 3;

uint64_t LearnSpacedKinds(std::span<const GoldPassage> passages) {
  std::map<uint64_t, int> counts;
  PieceFinder finder;
  std::vector<Token> pieces;
  for (const GoldPassage& passage : passages) {
    for (const Token& token : passage.tokens) {
      finder.Find(token.text, pieces);
      for (size_t i = 1; i < pieces.size(); ++i) {
        if (pieces[i - 1].GapBefore(pieces[i]).empty()) continue;
        ++counts[TokenizerTables::BitOf(pieces[i - 1], pieces[i])];
      }
    }
  }
  uint64_t kinds = 0;
  for (const auto& [bit, count] : counts) kinds |= count >= kOften ? bit : 0;
  return kinds;
}

// A table does not say what its tags are called. Each takes the number that most of its forms have.
int NumberOfTag(int tag, const std::map<int, int>& votes, int first_free) {
  if (votes.empty()) return first_free + tag;
  return std::ranges::max_element(votes, {}, &std::pair<const int, int>::second)->first;
}

void LearnHabits(std::span<const GoldPassage> passages, HashedTable& habits) {
  struct Counts {
    int all = 0;
    int starts = 0;
    bool is_greeting = false;
    int ends = 0;      // As the last word of a sentence, any mark aside.
    int capitals = 0;  // Less the times that it had none, within a sentence.
    std::map<int, int> tags;

    int UsualTag() const {
      return std::ranges::max_element(tags, {}, &std::pair<const int, int>::second)->first;
    }
  };
  std::map<std::string, Counts> forms;
  Vocabulary tags;
  for (const GoldPassage& passage : passages) {
    for (size_t i = 0; i < passage.tokens.size(); ++i) {
      Counts& counts = forms[Folded(passage.tokens[i].text)];
      ++counts.all;
      ++counts.tags[tags.Add(passage.words[i][0].coarse_tag())];
      const bool is_first = i == 0 || passage.tokens[i - 1].ends_sentence;
      counts.starts += int{is_first};
      counts.ends += int{passage.tokens[i].ends_sentence ||
                         (passage.tokens[i + 1].ends_sentence &&
                          passage.tokens[i + 1].kind == CharacterKind::kSymbol)};
      counts.is_greeting |= !passage.tokens[i].ends_sentence &&
                            passage.tokens[i + 1].ends_sentence &&
                            passage.tokens[i + 1].text == ",";
      if (!is_first) counts.capitals += IsCapitalized(passage.tokens[i].text) ? 1 : -1;
    }
  }
  int first_free = 0;
  for (const uint32_t habit : habits.values())
    first_free = std::max(first_free, int{std::bit_cast<Habit>(habit).tag} + 1);
  std::vector<std::map<int, int>> votes(tags.size());
  for (const auto& [form, counts] : forms) {
    if (const auto habit = habits.Find(Hash(form)))
      ++votes[counts.UsualTag()][std::bit_cast<Habit>(*habit).tag];
  }
  for (const auto& [form, counts] : forms) {
    if (counts.all < kOften || habits.Find(Hash(form))) continue;
    const int tag = NumberOfTag(counts.UsualTag(), votes[counts.UsualTag()], first_free);
    const Habit habit = {.has_capital = counts.capitals > 0,
                         .tag = static_cast<uint32_t>(tag),
                         .starts = counts.starts >= kOften && 30 * counts.starts >= counts.all,
                         .goes_on = 30 * (counts.ends + 1) < counts.all,
                         .is_no_greeting = !counts.is_greeting && counts.capitals <= 0};
    habits.Set(Hash(form), std::bit_cast<uint32_t>(habit));
  }
}

// Not asking about these spares most of the work in a language with capitals and final marks.
void LearnUnbroken(std::span<const GoldPassage> passages, bool is_new, TokenizerTables& tables) {
  constexpr int kRarestShare = 400;
  std::map<std::pair<TokenType, TokenType>, int> balances;
  for (const GoldPassage& passage : passages) {
    for (size_t i = 0; i + 1 < passage.tokens.size(); ++i)
      balances[{TypeOf(passage.tokens, i), TypeOf(passage.tokens, i + 1)}] +=
          passage.tokens[i].ends_sentence ? -kRarestShare : 1;
  }
  for (const auto& [types, balance] : balances) {
    const int bit = 1 << static_cast<int>(types.second);
    uint16_t& row = tables.unbroken[static_cast<int>(types.first)];
    if (is_new && balance > kRarestShare) row |= bit;
    if (balance < 0) row &= ~bit;
  }
}

}  // namespace

void LearnTokenizerTables(std::span<const GoldPassage> passages, TokenizerTables& tables) {
  tables.spaced_kinds |= LearnSpacedKinds(passages);
  LearnUnbroken(passages, tables.habits.size() == 0, tables);
  LearnHabits(passages, tables.habits);
  LearnAbbreviations(passages, tables);
}

}  // namespace arcwise
