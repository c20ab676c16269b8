#include "text/tagging/ambiguities.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <ranges>
#include <string>

#include "base/hash.h"
#include "base/unicode.h"
#include "text/tagging/word_features.h"

namespace arcwise {
namespace {

constexpr int kFolds = 16;

// A gold use counts as this many silver ones. A word needs at least that count.
constexpr int kGoldWeight = 2;

// For each category of a word: its uses outside each fold, and last all of them.
using Uses = std::map<int, std::array<int, kFolds + 1>>;

std::optional<uint64_t> ClassOf(const Uses& uses, int fold, const std::vector<bool>& is_verb) {
  // A category that a common word had once or twice is likelier a slip than a fact.
  constexpr int kRarestShare = 20;
  int most = 0;
  for (const auto& [category, seen] : uses) most = std::max(most, seen[fold]);
  if (most < kGoldWeight) return std::nullopt;
  uint64_t ambiguity = 0;
  int balance = 0;
  VerbUse verb_use = kNeverVerb;
  for (const auto& [category, seen] : uses) {
    if (seen[fold] * kRarestShare < most) continue;
    ambiguity = Combine(ambiguity, category);
    balance += is_verb[category] ? seen[fold] : -seen[fold];
    if (is_verb[category]) verb_use = kSometimesVerb;
  }
  return ambiguity << 2 | (balance > 0 ? kMostlyVerb : verb_use);
}

}  // namespace

Ambiguities::Ambiguities(const StageJob& job, const TagSet& tags, const Passes& passes,
                         const HashedTable& known)
    : gold_(static_cast<int>(job.sentences.size())), tables_(kFolds + 1, known) {
  std::map<uint64_t, Uses> words;
  std::string buffer;
  job.ForEachRun([&](std::span<const Sentence> run, bool is_gold) {
    for (const auto& [index, sentence] : std::views::enumerate(run)) {
      const int own = FoldOf(sentence, is_gold ? static_cast<int>(index) : gold_);
      const int weight = is_gold ? kGoldWeight : 1;
      for (const auto& [word, tag] : std::views::zip(sentence.words, tags.NumbersOf(sentence))) {
        auto& seen = words[Hash(Fold(word.form, buffer))][passes.CategoryOf(tag)];
        for (int fold = 0; fold <= kFolds; ++fold) seen[fold] += fold == own ? 0 : weight;
      }
    }
  });

  std::vector<bool> is_verb;
  is_verb.reserve(passes.tags_of_category.size());
  for (const std::vector<int>& members : passes.tags_of_category)
    is_verb.push_back(tags[members[0]].upos == "VERB" || tags[members[0]].upos == "AUX");
  for (const auto& [word, uses] : words) {
    if (known.Find(word)) continue;
    for (int fold = 0; fold <= kFolds; ++fold) {
      if (const auto ambiguity = ClassOf(uses, fold, is_verb)) tables_[fold].Set(word, *ambiguity);
    }
  }
}

// A fold is made of runs of sentences, as words recur in a document. A silver sentence has no fixed
// index, so its words decide.
int Ambiguities::FoldOf(const Sentence& sentence, int index) const {
  constexpr int kRun = 20;
  if (index < gold_) return index / kRun % kFolds;
  uint64_t hash = 0;
  for (const Word& word : sentence.words) hash = Combine(hash, Hash(word.form));
  return static_cast<int>(hash % kFolds);
}

}  // namespace arcwise
