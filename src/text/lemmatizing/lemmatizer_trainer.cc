#include "text/lemmatizing/lemmatizer_trainer.h"

#include <absl/container/flat_hash_map.h>
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "linear/perceptron.h"
#include "model/vocabulary.h"
#include "text/lemmatizing/lemmatizer.h"
#include "text/tagging/tag_set.h"

namespace arcwise {

namespace {

constexpr int kRankingEpochs = 6;
constexpr float kRankingMargin = 15;

// A perceptron prunes a third of the way through its rounds, so this one does after four epochs.
constexpr Perceptron::Options kRankingOptions = {
    .dropout = 0.15F, .megabytes = 0.5F, .rounds = 2 * kRankingEpochs};

// A word of the training data.
struct Use {
  std::span<const Word> sentence;
  int index;

  const Word& word() const { return sentence[index]; }
};

// One combination of form, tags and lemma.
struct Example {
  std::string lemma;  // With plain apostrophes.
  int rule;
  std::vector<Use> uses = {};

  const Word& word() const { return uses[0].word(); }
};

bool IsPrivate(const LemmaRule& rule) {
  return std::ranges::any_of(Split(rule.Name(), "\t"), LooksPrivate);
}

// Where a word was written in pieces, the first has the lemma of the whole.
std::vector<Use> UsesIn(std::span<const Sentence> sentences) {
  std::vector<Use> uses;
  for (const Sentence& sentence : sentences) {
    std::vector<bool> is_piece(sentence.length() + 1);
    for (const auto [i, word] : std::views::enumerate(sentence.words)) {
      if (word.deprel.starts_with("goeswith")) is_piece[i + 1] = is_piece[word.head] = true;
    }
    for (int i = 0; i < sentence.length(); ++i) {
      if (sentence.words[i].lemma != kBlank && !is_piece[i + 1])
        uses.emplace_back(sentence.words, i);
    }
  }
  return uses;
}

// The gold sentences, and a portion of any silver ones. Those keep the lemma of a word only if gold
// lacks it, and from its third use on.
Examples SentencesOf(const StageJob& job) {
  constexpr int kFewestUses = 3;
  constexpr int kInGold = -1;
  Examples all = job.CorpusFor(1).ExamplesOf(0);
  if (job.silver == nullptr) return all;
  std::string buffer;
  absl::flat_hash_map<uint64_t, int> counts;
  for (const auto& [index, sentence] : std::views::enumerate(all.As<Sentence>())) {
    for (Word& word : sentence.words) {
      int& uses = counts[Combine(Hash(Lowercase(word.form, buffer)), Hash(word.coarse_tag()))];
      if (index < std::ssize(job.sentences)) {
        uses = kInGold;
      } else if (uses == kInGold || ++uses < kFewestUses) {
        word.lemma = kBlank;
      }
    }
  }
  return all;
}

Orthography OrthographyOf(std::span<const Use> uses) {
  int dotless = 0;
  int curly = 0;
  for (const Use& use : uses) {
    const Word& word = use.word();
    if (word.form.starts_with('I'))
      dotless += int{word.lemma.starts_with("ı")} - int{word.lemma.starts_with('i')};
    if (word.form.starts_with("İ")) dotless += int{word.lemma.starts_with('i')};
    curly += int{word.lemma.contains("\u2019")} - int{word.lemma.contains('\'')};
  }
  return {dotless > 0, curly > 0};
}

class LemmaLearner {
 public:
  explicit LemmaLearner(const StageJob& job) : job_(job), sentences_(SentencesOf(job)) {
    const std::vector<Use> uses = UsesIn(sentences_.As<Sentence>());
    if (job.start != nullptr) tables_ = LemmaTables(*job.start);
    if (job.start == nullptr || tables_.rules.empty()) tables_.orthography = OrthographyOf(uses);
    for (const auto [number, rule] : std::views::enumerate(tables_.rules)) {
      if (IsPrivate(rule)) rule = {};
      rule_numbers_.try_emplace(rule.Name(), number);
    }
    GatherExamples(uses);
  }

  void LearnTables() {
    for (int level = LemmaKeys::kWordLevels - 1; level >= 0; --level) LearnLevel(level);
    ListUnits();
    ListCandidates();
    for (const Example& example : examples_)
      NoteLemma(KeysOf(example), example.lemma, tables_.witnesses);
  }

  // New words are like rare ones, so each word is shown once, unless its neighbours matter.
  void LearnRanking(ArchiveWriter& writer) {
    constexpr size_t kMostUses = 2000;
    const bool has_ranker = job_.start != nullptr && job_.start->Has(Lemmatizer::kTemplatesKey);
    const std::string_view text =
        has_ranker ? job_.start->Text(Lemmatizer::kTemplatesKey) : LemmaTemplates();
    Perceptron perceptron(std::string(Lemmatizer::kWeightsKey),
                          ReadLemmaTemplates(text, "lemmatizer"), 1, kRankingOptions,
                          job_.sentences.first(job_.sentences.size() / 4), job_.start);
    LemmaRanking ranking(tables_);
    std::vector<std::pair<const Example*, Use>> shown;
    for (const Example& example : examples_) {
      for (const Use& use :
           example.uses | std::views::take(ranking.IsAmbiguous(KeysOf(example)) ? kMostUses : 1))
        shown.emplace_back(&example, use);
    }
    Random random(Combine(job_.seed, Hash("lemmatizer")));
    for (int epoch = 0; epoch < kRankingEpochs; ++epoch) {
      job_.poll();
      for (const int index : random.Permutation(static_cast<int>(shown.size()))) {
        perceptron.Redraw(random);
        Learn(*shown[index].first, shown[index].second, ranking, perceptron);
      }
      perceptron.EndRound();
    }
    tables_.Save(writer);
    writer.PutText(Lemmatizer::kTemplatesKey, text);
    perceptron.Save(writer);
  }

 private:
  // They last until the next call.
  LemmaKeys KeysOf(const Example& example) {
    return {example.word(), tables_.orthography, buffer_};
  }

  bool Gives(int rule, const LemmaKeys& keys, std::string_view lemma) const {
    std::string given;
    return tables_.rules[rule].Apply(keys.form, keys.lower, tables_.orthography, given) &&
           given == lemma;
  }

  void GatherExamples(std::span<const Use> uses) {
    Vocabulary seen;
    for (const Use& use : uses) {
      const Word& word = use.word();
      std::string lemma = absl::StrReplaceAll(ToAbsl(word.lemma), {{"\u2019", "'"}});
      const auto rule = [&] { return LemmaRule::Between(word.form, lemma, tables_.orthography); };
      // An address teaches only what changes no letter of it.
      if (LooksPrivate(lemma) && !absl::EqualsIgnoreCase(lemma, ToAbsl(word.form))) continue;
      const int number = seen.Add(Concat(word.form, "\t", lemma, "\t", Tag::Of(word).Name()));
      if (number == std::ssize(examples_)) {
        const auto [entry, is_new] = rule_numbers_.try_emplace(rule().Name(), tables_.rules.size());
        if (is_new) tables_.rules.push_back(rule());
        examples_.emplace_back(std::move(lemma), entry->second);
      }
      examples_[number].uses.push_back(use);
    }
  }

  // Each word has an entry at the most general level, and at another only where that differs.
  void LearnLevel(int level) {
    std::map<uint64_t, std::map<int, size_t>> votes;
    for (const Example& example : examples_)
      votes[KeysOf(example).Key(level)][example.rule] += example.uses.size();
    for (const Example& example : examples_) {
      const LemmaKeys keys = KeysOf(example);
      const int winner = std::ranges::max_element(votes[keys.Key(level)], {},
                                                  &std::pair<const int, size_t>::second)
                             ->first;
      if (tables_.Look(keys, level, LemmaKeys::kWordLevels) != winner)
        tables_.rule_of_key.Set(keys.Key(level), winner);
    }
  }

  // One odd word, often a misspelling, makes no rule for others, nor does a slip make a word
  // ambiguous.
  void ListCandidates() {
    constexpr size_t kFewestUses = 3;
    std::map<std::pair<uint32_t, int>, std::set<std::string>> words_of_rule;
    std::map<uint32_t, std::map<std::string, int>> rules_of_word;
    std::string lower;
    for (const Example& example : examples_) {
      const LemmaKeys keys = KeysOf(example);
      const std::string_view ending =
          tables_.orthography.Lowercase(tables_.rules[example.rule].ending.from, lower);
      if (tables_.units.Find(keys.Key(LemmaKeys::kLowerWithUpos)) == 1) continue;
      words_of_rule[{keys.KeyOfEnding(ending), example.rule}].emplace(keys.lower);
      if (example.uses.size() >= kFewestUses)
        rules_of_word[keys.Key(LemmaKeys::kLowerWithTags)].emplace(Lowercase(example.lemma, lower),
                                                                   example.rule);
    }
    for (const auto& [entry, words] : words_of_rule) {
      if (words.size() > 1) tables_.AddCandidate(entry.first, entry.second);
    }
    for (const auto& [key, rules] : rules_of_word) {
      for (const int rule : rules | std::views::values) {
        if (rules.size() > 1) tables_.AddCandidate(key, rule);
      }
    }
  }

  void ListUnits() {
    constexpr int kFewestUses = 5;
    std::map<uint64_t, int64_t> balances;
    for (const Example& example : examples_) {
      const bool spells_out = example.lemma.size() > example.word().form.size();
      int64_t& balance = balances[KeysOf(example).Key(LemmaKeys::kLowerWithUpos)];
      for (const Use& use : example.uses)
        balance += spells_out && FollowsNumber(use.sentence, use.index) ? 1 : -20;
    }
    for (const auto [key, balance] : balances) {
      if (balance >= kFewestUses || tables_.units.Find(key))
        tables_.units.Set(key, balance > 0 ? 1 : 0);
    }
  }

  // Several rules may give the right lemma. The best of them must lead all that give another.
  void Learn(const Example& example, const Use& use, LemmaRanking& ranking,
             Perceptron& perceptron) {
    const LemmaKeys keys = KeysOf(example);
    const std::span<const float> scores =
        ranking.Score(perceptron.model(), keys, use.sentence, use.index);
    int right = -1;
    int wrong = -1;
    for (int item = 0; item < std::ssize(scores); ++item) {
      int& best = Gives(ranking.RuleOf(item), keys, example.lemma) ? right : wrong;
      if (best < 0 || scores[item] > scores[best]) best = item;
    }
    std::vector<Correction> corrections;
    if (right >= 0 && wrong >= 0 && scores[right] < scores[wrong] + kRankingMargin)
      corrections = {{right, 0, 1}, {wrong, 0, -1}};
    perceptron.Learn(ranking.words(), ranking.items(), corrections);
  }

  const StageJob& job_;
  Examples sentences_;
  LemmaTables tables_;
  std::map<std::string, int> rule_numbers_;
  std::vector<Example> examples_;
  std::string buffer_;
};

}  // namespace

void TrainLemmatizer(const StageJob& job, ArchiveWriter& writer) {
  LemmaLearner learner(job);
  learner.LearnTables();
  learner.LearnRanking(writer);
}

}  // namespace arcwise
