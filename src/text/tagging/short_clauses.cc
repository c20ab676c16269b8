#include "text/tagging/short_clauses.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/strings.h"
#include "base/unicode.h"
#include "conll/tree.h"

namespace arcwise {

std::optional<Sentence> ShortClauseOf(const Sentence& sentence, Random& random) {
  constexpr int kLongestClause = 9;
  constexpr std::array<std::string_view, 8> kNeeded = {"nsubj", "obj",  "aux",  "det",
                                                       "case",  "expl", "flat", "fixed"};
  constexpr std::array<std::string_view, 6> kOptional = {"advmod", "amod", "compound",
                                                         "nummod", "obl",  "nmod"};
  if (sentence.length() <= kLongestClause) return std::nullopt;
  const auto root = std::ranges::find(sentence.words, 0, &Word::head);
  if (root == sentence.words.end() || root->upos != "VERB") return std::nullopt;

  std::vector<bool> stays = {true};  // If its head does.
  bool has_subject = false;
  for (const Word& word : sentence.words) {
    const std::string_view label = TypeOfLabel(word.deprel);
    has_subject =
        has_subject || (label == "nsubj" && word.head == root - sentence.words.begin() + 1);
    stays.push_back(&word == &*root || std::ranges::contains(kNeeded, label) ||
                    word.deprel == "nmod:poss" ||
                    (std::ranges::contains(kOptional, label) && random.Chance(0.3F)) ||
                    (label == "punct" && &word == &sentence.words.back()));
  }
  Sentence clause;
  for (int word = 1; word <= sentence.length() && clause.length() <= kLongestClause; ++word) {
    int above = word;
    while (above != 0 && stays[above]) above = sentence.words[above - 1].head;
    if (above == 0) clause.words.push_back(sentence.words[word - 1]);
  }
  if (!has_subject || clause.length() > kLongestClause) return std::nullopt;
  if (IsCapitalized(sentence.words[0].form))
    clause.words[0].form = clause.Keep(Capitalize(clause.words[0].form, 1));
  return clause;
}

std::optional<Sentence> WithNameAsHost(const Sentence& sentence, const Sentence& donor) {
  const auto is_singular = [](const Word& word) { return word.feats.contains("Number=Sing"); };
  const auto host =
      std::ranges::adjacent_find(sentence.words, [&](const Word& word, const Word& next) {
        return word.upos == "PRON" && is_singular(word) && !word.feats.contains("Person=1") &&
               !word.feats.contains("Person=2") && word.deprel.starts_with("nsubj") &&
               next.form.starts_with('\'');
      });
  const auto name = std::ranges::find_if(
      donor.words, [&](const Word& word) { return word.upos == "PROPN" && is_singular(word); });
  if (host == sentence.words.end() || name == donor.words.end()) return std::nullopt;
  Sentence copy = sentence;
  copy.words[host - sentence.words.begin()] = *name;
  return copy;
}

}  // namespace arcwise
