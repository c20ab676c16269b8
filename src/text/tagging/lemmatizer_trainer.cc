#include "text/tagging/lemmatizer_trainer.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/unicode.h"
#include "model/vocabulary.h"
#include "text/tagging/lemmatizer.h"
#include "text/tagging/tag_set.h"

namespace arcwise {
namespace {

// One combination of form, tags and lemma.
struct Example {
  const Word* word;
  int rule;
  int count = 0;
  int predicted = Vocabulary::kAbsent;  // By the contexts that were learned so far.
  bool was_right = false;               // With the starting model.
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

bool IsPrivateRule(std::string_view name) {
  const LemmaRule rule = LemmaRule::FromName(name);
  return LooksPrivate(rule.old_ending) || LooksPrivate(rule.new_ending);
}

// Where a word was written in pieces, the first has the lemma of the whole.
std::vector<bool> FindPieces(const Sentence& sentence) {
  std::vector<bool> is_piece(sentence.length() + 1);
  for (int i = 0; i < sentence.length(); ++i) {
    const Word& word = sentence.words[i];
    if (word.deprel.starts_with("goeswith")) is_piece[i + 1] = is_piece[word.head] = true;
  }
  return is_piece;
}

std::vector<Example> GatherExamples(std::span<const Sentence> sentences, Vocabulary& rules) {
  std::vector<Example> examples;
  Vocabulary seen;
  for (const Sentence& sentence : sentences) {
    const std::vector<bool> is_piece = FindPieces(sentence);
    for (const auto [i, word] : std::views::enumerate(sentence.words)) {
      if (word.lemma == kBlank || is_piece[i + 1]) continue;
      if (LooksPrivate(word.lemma) && IsPrivateRule(RuleNameOf(word))) continue;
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

// The starting model's own words are not here to vote, so an ending changes only where that model
// errs in most of the new words.
bool MendsEnough(int rule, const std::vector<Example*>& voters) {
  const auto is_mended = [&](const Example* voter) {
    return voter->rule == rule && !voter->was_right;
  };
  const ptrdiff_t right = std::ranges::count_if(voters, &Example::was_right);
  return right == 0 || std::ranges::count_if(voters, is_mended) > right;
}

// Takes over its contexts, and marks the examples that it gets right.
void StartFrom(const Archive& start, std::span<Example> examples, Vocabulary& rules,
               HashedTable& rule_of_context) {
  const std::vector<std::string> names = start.Strings(Lemmatizer::kRulesKey);
  std::vector<int> numbers;
  numbers.reserve(names.size());
  for (const std::string& name : names)
    numbers.push_back(IsPrivateRule(name) ? Vocabulary::kAbsent : rules.Add(name));
  for (const auto& [key, rule] : HashedTable(start, Lemmatizer::kContextsKey, names.size())) {
    if (numbers[rule] != Vocabulary::kAbsent) rule_of_context.Set(key, numbers[rule]);
  }
  const Lemmatizer lemmatizer(start);
  Lemmatizer::Worker worker(lemmatizer);
  for (Example& example : examples) {
    Sentence sentence;
    sentence.words.emplace_back(*example.word).lemma = kBlank;
    worker.Fill(sentence);
    example.was_right = sentence.words[0].lemma == example.word->lemma;
  }
}

void LearnLevel(int level, const Vocabulary& rules, std::span<Example> examples,
                HashedTable& rule_of_context) {
  const bool is_whole_word = level < LemmaContexts::kWholeWordLevels;
  std::string buffer;
  std::map<uint64_t, std::vector<Example*>> groups;
  for (Example& example : examples) {
    const LemmaContexts contexts(*example.word, buffer);
    groups[contexts.Key(level)].push_back(&example);
    const std::optional<uint32_t> old = rule_of_context.Find(contexts.Key(level));
    if (old && contexts.Stem(LemmaRule::FromName(rules[static_cast<int>(*old)])))
      example.predicted = static_cast<int>(*old);
  }
  for (const auto& [key, group] : groups) {
    // One odd word, often a misspelling, makes no rule for others that end alike.
    if (!is_whole_word && group.size() < 2) continue;
    const int winner = Elect(group, is_whole_word);
    if (!is_whole_word && !MendsEnough(winner, group)) continue;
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

void TrainLemmatizer(const StageJob& job, ArchiveWriter& writer) {
  Vocabulary rules;
  std::vector<Example> examples = GatherExamples(job.sentences, rules);
  HashedTable rule_of_context;
  if (job.start != nullptr) StartFrom(*job.start, examples, rules, rule_of_context);
  for (int level = LemmaContexts::kLevels - 1; level >= 0; --level) {
    LearnLevel(level, rules, examples, rule_of_context);
  }
  rules.Save(writer, Lemmatizer::kRulesKey);
  rule_of_context.Save(writer, Lemmatizer::kContextsKey);
}

}  // namespace arcwise
