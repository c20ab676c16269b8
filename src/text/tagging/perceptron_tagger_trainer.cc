#include "text/tagging/perceptron_tagger_trainer.h"

#include <map>
#include <numeric>
#include <ranges>

#include "base/threads.h"
#include "base/unicode.h"
#include "linear/batches.h"
#include "linear/perceptron.h"
#include "text/tagging/pass_decoder.h"
#include "text/tagging/perceptron_tagger.h"
#include "text/tagging/short_clauses.h"

namespace arcwise {
namespace {

constexpr float kMargin = 15;
constexpr float kDropout = 0.4F;
constexpr float kCategoryMegabytes = 3.6F;
constexpr float kTagMegabytes = 0.8F;
constexpr float kPairMegabytes = 0.5F;

// In training, a word's ambiguity class comes from the other folds, so that it is as often unseen
// or incomplete as in new text. A fold is made of runs of sentences, as words recur in a document.
constexpr int kFolds = 16;
int FoldOf(int sentence) { return sentence / 20 % kFolds; }

// The table for each fold, and last the one of all the data. Words that are `known` stay as they
// are.
std::vector<HashedTable> LearnAmbiguities(std::span<const Sentence> sentences,
                                          const std::vector<std::vector<int>>& categories,
                                          const std::vector<bool>& is_verb,
                                          const HashedTable& known) {
  std::map<uint64_t, std::map<int, std::array<int, kFolds + 1>>> counts;  // By word and category.
  std::string buffer;
  for (int i = 0; i < std::ssize(sentences); ++i) {
    for (int word = 0; word < sentences[i].length(); ++word) {
      auto& seen = counts[Hash(Fold(sentences[i].words[word].form, buffer))][categories[i][word]];
      for (int fold = 0; fold <= kFolds; ++fold) seen[fold] += fold == FoldOf(i) ? 0 : 1;
    }
  }
  // A category that a common word had once or twice is likelier a slip than a fact.
  constexpr int kRarestShare = 20;
  std::vector<HashedTable> tables(kFolds + 1, known);
  for (const auto& [word, by_category] : counts) {
    if (known.Find(word)) continue;
    for (int fold = 0; fold <= kFolds; ++fold) {
      int most = 0;
      for (const auto& [category, seen] : by_category) most = std::max(most, seen[fold]);
      if (most == 0) continue;
      uint64_t ambiguity = 0;
      int balance = 0;
      VerbUse verb_use = kNeverVerb;
      for (const auto& [category, seen] : by_category) {
        if (seen[fold] * kRarestShare < most) continue;
        ambiguity = Combine(ambiguity, category);
        balance += is_verb[category] ? seen[fold] : -seen[fold];
        if (is_verb[category]) verb_use = kSometimesVerb;
      }
      tables[fold].Set(word, ambiguity << 2 | (balance > 0 ? kMostlyVerb : verb_use));
    }
  }
  return tables;
}

std::vector<Spelling> Spell(const Sentence& sentence, const HashedTable& ambiguities) {
  std::vector<Spelling> spellings;
  spellings.reserve(sentence.words.size());
  std::string buffer;
  for (const Word& word : sentence.words)
    spellings.push_back(Spelling::Of(word.form, ambiguities, buffer));
  return spellings;
}

std::vector<int> CategoriesOf(std::span<const int> tags, const Passes& passes) {
  return tags | std::views::transform([&](int tag) { return passes.CategoryOf(tag); }) |
         std::ranges::to<std::vector>();
}

// Learns the two classifiers of one pass.
class PassLearner {
 public:
  PassLearner(const Pass& pass, const PassNotations& notations, const FeatureFile& templates,
              float megabytes, int epochs, const StageJob& job)
      : pass_(pass),
        words_(PerceptronTagger::WeightsKey(notations.words), templates[notations.words],
               pass.columns, {.dropout = kDropout, .megabytes = megabytes, .epochs = epochs},
               job.sentences, job.start),
        pairs_(PerceptronTagger::WeightsKey(notations.pairs), templates[notations.pairs], 1,
               {.dropout = kDropout, .megabytes = kPairMegabytes, .epochs = epochs}, job.sentences,
               job.start),
        decoder_(pass, notations, words_.model(), pairs_.model()),
        pair_items_(notations.pairs) {}

  WordNeeds needs() const { return words_.model().needs() | pairs_.model().needs(); }

  void Learn(const WordTable& words, const WordFeatures& features, Options options,
             std::span<const int> right, Random& random) {
    words_.Redraw(random);
    pairs_.Redraw(random);
    const std::span<const int> chosen = decoder_.Decode(words, features, options, {right, kMargin});
    CorrectWords(words, options, right, chosen);
    CorrectPairs(words, right, chosen);
  }

  void EndEpoch() {
    words_.EndEpoch();
    pairs_.EndEpoch();
  }

  void Save(ArchiveWriter& writer) const {
    words_.Save(writer);
    pairs_.Save(writer);
  }

 private:
  void CorrectWords(const WordTable& words, Options options, std::span<const int> right,
                    std::span<const int> chosen) {
    corrections_.clear();
    int item = -1;
    for (size_t i = 0; i < right.size(); ++i) {
      if (options[i].size() > 1) ++item;
      if (chosen[i] == right[i]) continue;
      for (const int column : pass_.choices[right[i]].columns)
        corrections_.push_back({item, column, 1});
      for (const int column : pass_.choices[chosen[i]].columns)
        corrections_.push_back({item, column, -1});
    }
    words_.Learn(words, decoder_.word_items(), corrections_);
  }

  void CorrectPairs(const WordTable& words, std::span<const int> right,
                    std::span<const int> chosen) {
    const auto edge = [](std::span<const int> path, int column) {
      return std::pair(column > 1 ? path[column - 2] : Lattice::kBoundary,
                       column <= std::ssize(path) ? path[column - 1] : Lattice::kBoundary);
    };
    corrections_.clear();
    pair_items_.Clear();
    for (int column = 1; column <= std::ssize(right) + 1; ++column) {
      if (edge(right, column) == edge(chosen, column)) continue;
      for (const auto& [path, amount] : {std::pair(right, 1.0F), std::pair(chosen, -1.0F)}) {
        const auto [previous, choice] = edge(path, column);
        corrections_.push_back({pair_items_.size(), 0, amount});
        decoder_.AddPair(column, previous, choice, pair_items_);
      }
    }
    pairs_.Learn(words, pair_items_, corrections_);
  }

  const Pass& pass_;
  Perceptron words_;
  Perceptron pairs_;
  PassDecoder decoder_;
  Items pair_items_;
  std::vector<Correction> corrections_;
};

}  // namespace

void TrainPerceptronTagger(const StageJob& job, int epochs, ArchiveWriter& writer) {
  const auto& [sentences, start, seed, poll] = job;
  const TagSet tag_set(sentences, start);
  const Passes passes(tag_set, start);
  std::vector<std::vector<int>> tags;
  std::vector<std::vector<int>> categories;
  for (const Sentence& sentence : sentences) {
    tags.push_back(tag_set.NumbersOf(sentence));
    categories.push_back(CategoriesOf(tags.back(), passes));
  }
  std::vector<bool> is_verb;
  is_verb.reserve(passes.tags_of_category.size());
  for (const std::vector<int>& members : passes.tags_of_category)
    is_verb.push_back(tag_set[members[0]].upos == "VERB" || tag_set[members[0]].upos == "AUX");
  const std::vector<HashedTable> ambiguities = LearnAmbiguities(
      sentences, categories, is_verb,
      start != nullptr ? HashedTable(*start, PerceptronTagger::kAmbiguitiesKey) : HashedTable());
  std::vector<int> all_categories(passes.categories.choices.size());
  std::iota(all_categories.begin(), all_categories.end(), 0);

  const std::string_view text =
      start != nullptr ? start->Text(PerceptronTagger::kTemplatesKey) : TaggerTemplates();
  const FeatureFile templates = ReadTaggerTemplates(text, "tagger");
  PassLearner first(passes.categories, CategoryNotations(), templates, kCategoryMegabytes, epochs,
                    job);
  PassLearner second(passes.tags, TagNotations(), templates, kTagMegabytes, epochs, job);
  WordTable words(first.needs() | second.needs());
  WordFeatures features;
  std::vector<std::span<const int>> options;
  Random random(Combine(seed, Hash("tagger")));
  // The words are in the table already.
  const auto learn = [&](const Sentence& sentence, std::span<const int> right, int fold) {
    const std::vector<int> right_categories = CategoriesOf(right, passes);
    features.Clear();
    features.Add(words.rows(0), Spell(sentence, ambiguities[fold]));
    options.assign(sentence.length(), all_categories);
    first.Learn(words, features, options, right_categories, random);

    features.SetCategories(right_categories);
    options.clear();
    for (const int category : right_categories)
      options.emplace_back(passes.tags_of_category[category]);
    second.Learn(words, features, options, right, random);
  };
  for (int epoch = 0; epoch < epochs; ++epoch) {
    ReleaseFreeMemory();
    ForEachBatch(sentences, {}, random, words, [&](std::span<const int> batch) {
      poll();
      learn(sentences[batch[0]], tags[batch[0]], FoldOf(batch[0]));
      const int other = random.Below(static_cast<int>(sentences.size()));
      for (const std::optional<Sentence>& variant :
           {ShortClauseOf(sentences[other], random),
            WithNameAsHost(sentences[other], sentences[batch[0]])}) {
        if (!variant) continue;
        words.Fill({&*variant, 1});
        learn(*variant, tag_set.NumbersOf(*variant), FoldOf(other));
      }
    });
    first.EndEpoch();
    second.EndEpoch();
  }

  writer.PutText(Tagger::kKindKey, PerceptronTagger::kKind);
  writer.PutText(PerceptronTagger::kTemplatesKey, text);
  tag_set.Save(writer);
  passes.Save(writer);
  TagDictionary::Learn(job, tag_set, writer);
  ambiguities.back().Save(writer, PerceptronTagger::kAmbiguitiesKey);
  first.Save(writer);
  second.Save(writer);
}

}  // namespace arcwise
