#include "text/tokenizing/tables_trainer.h"

#include <algorithm>
#include <map>

#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// Fewer sightings than this may be an accident of the training data.
constexpr int kOften = 3;

std::string Folded(std::string_view text) {
  std::string buffer;
  return std::string(Fold(text, buffer));
}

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
      if (i == 0 || passage.tokens[i - 1].ends_sentence) continue;
      counts.capitals += IsCapitalized(passage.tokens[i].text) ? 1 : -1;
    }
  }
  int first_free = 0;
  for (const auto& [hash, habit] : habits)
    first_free = std::max(first_free, static_cast<int>(habit / 2) + 1);
  std::vector<std::map<int, int>> votes(tags.size());
  for (const auto& [form, counts] : forms) {
    if (const auto habit = habits.Find(Hash(form)))
      ++votes[counts.UsualTag()][static_cast<int>(*habit / 2)];
  }
  for (const auto& [form, counts] : forms) {
    if (counts.all < kOften || habits.Find(Hash(form))) continue;
    const int tag = NumberOfTag(counts.UsualTag(), votes[counts.UsualTag()], first_free);
    habits.Set(Hash(form), 2 * tag + (counts.capitals > 0 ? 1 : 0));
  }
}

// A word that has its own full stop within a sentence over half as often as it ends one.
void LearnAbbreviations(std::span<const GoldPassage> passages, HashedTable& abbreviations) {
  std::map<std::string, int> balances;
  for (const GoldPassage& passage : passages) {
    for (size_t i = 0; i + 1 < passage.tokens.size(); ++i) {
      const Token& token = passage.tokens[i];
      if (token.ends_sentence) continue;
      if (token.text.ends_with('.'))
        balances[Folded(token.text.substr(0, token.text.size() - 1))] += 2;
      if (passage.tokens[i + 1].text == ".") --balances[Folded(token.text)];
    }
  }

  for (const auto& [word, balance] : balances) {
    if (balance > 0) abbreviations.Set(Hash(word), 0);
  }
}

// The name of the rule that turns a folded form into some words.
std::string RuleOf(const std::string& form, std::span<const Word> words) {
  std::vector<std::string> parts;
  for (const Word& word : words) parts.push_back(Folded(word.form));
  if (Join(parts, "") == form) parts[0].clear();
  return Join(parts, "\t");
}

void LearnExpansions(std::span<const GoldPassage> passages, Expansions& expansions) {
  std::map<std::string, Tally> rules_of_form;
  for (const GoldPassage& passage : passages) {
    for (size_t i = 0; i < passage.tokens.size(); ++i) {
      if (passage.words[i].size() == 1 || LooksPrivate(passage.tokens[i].text)) continue;
      const std::string form = Folded(passage.tokens[i].text);
      rules_of_form[form].Add(RuleOf(form, passage.words[i]));
    }
  }
  // An ending that many forms shed is one that unknown words may shed.

  std::map<std::string, int> forms_of_rule;
  for (const auto& [form, rules] : rules_of_form) {
    const std::string rule = rules.Ranked()[0].text;
    if (rule.starts_with('\t') && ++forms_of_rule[rule] == kOften) {
      expansions.AddEnding(Join(Split(rule, "\t"), ""), rule);
    }
  }
  for (const auto& [form, rules] : rules_of_form) {
    const std::string rule = rules.Ranked()[0].text;
    const int found = expansions.Find(form);
    if (found == Token::kOneWord || expansions.name(found) != rule) expansions.AddForm(form, rule);
  }
}

}  // namespace

void LearnTokenizerTables(std::span<const GoldPassage> passages, TokenizerTables& tables) {
  tables.spaced_kinds |= LearnSpacedKinds(passages);
  LearnHabits(passages, tables.habits);
  LearnAbbreviations(passages, tables.abbreviations);
  LearnExpansions(passages, tables.expansions);
}

}  // namespace arcwise
