#include "eval/scores.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "conll/tree.h"

namespace arcwise {

Convention Convention::Of(const ScoringChoices& choices) {
  Convention convention = {.full_labels = choices.contains("full-labels")};
  if (const auto way = choices.find("no-punct"); way != choices.end())
    convention.punctuation =
        way->second == "form" ? Punctuation::kSkippedByForm : Punctuation::kSkippedByTag;
  return convention;
}

bool Convention::Counts(const Word& gold) const {
  if (punctuation == Punctuation::kCounted) return true;
  if (punctuation == Punctuation::kSkippedByForm) return !IsAllPunctuation(gold.form);
  const std::string_view tag = gold.coarse_tag();
  return tag != "PUNCT" && tag != "``" && tag != "''" && tag != ":" && tag != "," && tag != ".";
}

std::string_view Convention::LabelOf(const Word& word) const {
  return full_labels ? word.deprel : TypeOfLabel(word.deprel);
}

std::string Convention::Name() const {
  const bool is_default = !full_labels && punctuation == Punctuation::kCounted;
  const char* words = punctuation == Punctuation::kCounted ? "all words count"
                      : punctuation == Punctuation::kSkippedByForm
                          ? "punctuation left out by form (CoNLL-X)"
                          : "punctuation left out by tag (Chen & Manning)";
  return Concat(is_default ? "CoNLL 2018: " : "", words, ", ",
                full_labels ? "full labels" : "label subtypes ignored");
}

void Scores::Add(const Sentence& gold, const Sentence& system, const Convention& convention) {
  const auto count = [](bool condition) { return condition ? 1 : 0; };
  bool right_roots = true;
  bool right_heads = true;
  bool right_labels = true;
  for (int i = 0; i < gold.length(); ++i) {
    const Word& wanted = gold.words[i];
    const Word& given = system.words[i];
    has_labels = has_labels || given.deprel != kBlank;
    if (!convention.Counts(wanted)) continue;

    const bool head = given.head == wanted.head;
    const bool reversed = wanted.head > 0 && system.words[wanted.head - 1].head == i + 1;
    const bool label = convention.LabelOf(given) == convention.LabelOf(wanted);
    ++words;
    heads += count(head);
    edges += count(head || reversed);
    labels += count(label);
    heads_and_labels += count(head && label);
    right_roots = right_roots && (given.head == 0) == (wanted.head == 0);
    right_heads = right_heads && head;
    right_labels = right_labels && label;
  }
  ++sentences;
  roots += count(right_roots);
  trees += count(right_heads);
  labelled_trees += count(right_heads && right_labels);
}

}  // namespace arcwise
