#include "tagging/lemmatizer_trainer.h"

#include <algorithm>
#include <map>

#include "base/unicode.h"
#include "model/vocabulary.h"
#include "tagging/lemmatizer.h"
#include "tagging/tag_set.h"

namespace arcwise {
namespace {

// One combination of form, tags and lemma.
struct Example {
  const Word* word;
  int rule;
  int count = 0;
  int predicted = Vocabulary::kAbsent;  // By the contexts that were learned so far.
};

LemmaRule RuleBetween(std::string_view form, std::string_view lemma, LemmaRule::Case letter_case) {
  size_t shared = 0;
  for (size_t end = 0; end < form.size(); shared = end) {
    ReadCharacter(form, end);
    if (!lemma.substr(shared).starts_with(form.substr(shared, end - shared))) break;
  }
  return {letter_case, form.substr(shared), lemma.substr(shared)};
}

std::string RuleNameOf(const Word& word) {
  std::string form_buffer;
  std::string lemma_buffer;
  const std::string_view form = Lowercase(word.form, form_buffer);
  const std::string_view lemma = Lowercase(word.lemma, lemma_buffer);
  if (word.lemma == lemma) return RuleBetween(form, lemma, LemmaRule::kLower).Name();
  if (word.lemma == Capitalize(lemma, 1))
    return RuleBetween(form, lemma, LemmaRule::kCapitalized).Name();
  return RuleBetween(word.form, word.lemma, LemmaRule::kKept).Name();
}

std::vector<Example> GatherExamples(std::span<const Sentence> sentences, Vocabulary& rules) {
  std::vector<Example> examples;
  Vocabulary seen;
  for (const Sentence& sentence : sentences) {
    for (const Word& word : sentence.words) {
      if (word.lemma == kBlank) continue;
      const int number = seen.Add(Concat(word.form, "\t", word.lemma, "\t", Tag::Of(word).Name()));
      if (number == std::ssize(examples)) examples.push_back({&word, rules.Add(RuleNameOf(word))});
      ++examples[number].count;
    }
  }
  return examples;
}

// Among endings each word has one vote, since unknown words are like rare ones. A tie goes to the
// rule that the more general contexts give.
int Elect(const std::vector<Example*>& voters, bool by_frequency) {
  std::map<int, int> votes;
  for (const Example* voter : voters) votes[voter->rule] += by_frequency ? 2 * voter->count : 2;
  if (const auto usual = votes.find(voters[0]->predicted); usual != votes.end()) ++usual->second;
  return std::max_element(votes.begin(), votes.end(),
                          [](const auto& a, const auto& b) { return a.second < b.second; })
      ->first;
}

void LearnLevel(int level, const Vocabulary& rules, std::span<Example> examples,
                HashedTable& rule_of_context) {
  const bool is_whole_word = level < LemmaContexts::kWholeWordLevels;
  std::string buffer;
  std::map<uint64_t, std::vector<Example*>> groups;
  for (Example& example : examples) {
    groups[LemmaContexts(*example.word, buffer).Key(level)].push_back(&example);
  }
  for (const auto& [key, group] : groups) {
    // One odd word, often a misspelling, makes no rule for others that end alike.
    if (!is_whole_word && group.size() < 2) continue;
    const int winner = Elect(group, is_whole_word);
    const LemmaRule rule = LemmaRule::FromName(rules[winner]);
    for (Example* example : group) {
      if (example->predicted == winner || !LemmaContexts(*example->word, buffer).Stem(rule))
        continue;
      example->predicted = winner;
      rule_of_context.Set(key, winner);
    }
  }
}

}  // namespace

void TrainLemmatizer(std::span<const Sentence> sentences, ArchiveWriter& writer) {
  Vocabulary rules;
  std::vector<Example> examples = GatherExamples(sentences, rules);
  HashedTable rule_of_context;
  for (int level = LemmaContexts::kLevels - 1; level >= 0; --level) {
    LearnLevel(level, rules, examples, rule_of_context);
  }
  rules.Save(writer, Lemmatizer::kRulesKey);
  rule_of_context.Save(writer, Lemmatizer::kContextsKey);
}

}  // namespace arcwise
