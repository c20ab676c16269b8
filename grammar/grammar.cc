#include "grammar/grammar.h"

#include <algorithm>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"
#include "grammar/lists.h"

namespace arcwise::cfg {

int Grammar::Find(std::string_view word) const {
  int number = words.Find(word);
  if (number == Vocabulary::kAbsent && !IsNfc(word)) number = words.Find(ToNfc(word));
  if (number == Vocabulary::kAbsent) {
    for (const std::string& name : ClassesOf(ToNfc(word)))
      number = number == Vocabulary::kAbsent ? words.Find(name) : number;
  }
  return number == Vocabulary::kAbsent ? number : nonterminals.size() + number;
}

std::string Grammar::Text(int symbol) const {
  return IsWord(symbol) ? QuoteWord(NameOf(symbol)) : NameOf(symbol);
}

std::string Grammar::Text(const Rule& rule, int dot) const {
  std::string text = Text(rule.left) + " ->";
  for (const auto& [i, symbol] : std::views::enumerate(RightOf(rule)))
    text += Concat(i == dot ? " • " : " ", Text(symbol));
  return dot == rule.size ? text + " •" : text;
}

// Each rule counts the symbols that it still waits for, so this takes linear time.
std::vector<bool> Grammar::Derives(bool with_words) const {
  std::vector<std::pair<int, int>> uses;
  std::vector<int> missing(rules.size());
  std::vector<int> ready;
  for (int index = 0; index < std::ssize(rules); ++index) {
    for (const int symbol : RightOf(rules[index])) {
      if (!IsWord(symbol)) uses.emplace_back(symbol, index);
      missing[index] += IsWord(symbol) && with_words ? 0 : 1;
    }
    if (missing[index] == 0) ready.push_back(index);
  }
  const Lists<int> users(nonterminals.size(), uses);
  std::vector<bool> derives(nonterminals.size());
  for (size_t i = 0; i < ready.size(); ++i) {
    const int left = rules[ready[i]].left;
    if (derives[left]) continue;
    derives[left] = true;
    for (const int index : users[left]) {
      if (--missing[index] == 0) ready.push_back(index);
    }
  }
  return derives;
}

std::vector<bool> Grammar::IsReachable() const {
  std::vector<std::pair<int, int>> pairs;
  for (const Rule& rule : rules) {
    for (const int symbol : RightOf(rule)) {
      if (!IsWord(symbol)) pairs.emplace_back(rule.left, symbol);
    }
  }
  const Lists<int> below(nonterminals.size(), pairs);
  SymbolSet reached(nonterminals.size());
  reached.Add(start);
  reached.Close([&](int symbol) { return below[symbol]; });
  return std::views::iota(0, nonterminals.size()) |
         std::views::transform([&](int symbol) { return reached.Has(symbol); }) |
         std::ranges::to<std::vector>();
}

std::string QuoteWord(std::string_view word) {
  if (!word.contains('\'')) return Concat("'", word, "'");
  return word.contains('"') ? "" : Concat("\"", word, "\"");
}

std::array<std::string, 3> ClassesOf(std::string_view word) {
  const std::string shape =
      Concat("<unk", IsCapitalized(word) ? "-capital" : "",
             word.find_first_of("0123456789") != word.npos ? "-digit" : "",
             word.contains('-') ? "-hyphen" : "", IsAllPunctuation(word) ? "-punctuation" : "");
  std::string buffer;
  const std::string_view ending = Lowercase(Suffix(word, 2), buffer);
  const bool has_ending =
      CountCharacters(word) > 3 && StartsWithLetter(ending) && StartsWithLetter(Suffix(word, 1));
  return {Concat(shape, has_ending ? Concat("-", ending) : "", ">"), shape + ">", "<unk>"};
}

}  // namespace arcwise::cfg
