#include "text/tagging/perceptron_tagger_trainer.h"

#include <numeric>
#include <ranges>

#include "base/threads.h"
#include "base/unicode.h"
#include "linear/batches.h"
#include "linear/perceptron.h"
#include "model/corpus.h"
#include "text/tagging/ambiguities.h"
#include "text/tagging/pass_decoder.h"
#include "text/tagging/perceptron_tagger.h"
#include "text/tagging/short_clauses.h"

namespace arcwise {
namespace {

constexpr float kMargin = 15;
constexpr float kDropout = 0.4F;
constexpr float kDropoutWithSilver = 0.2F;
constexpr float kCategoryMegabytes = 3.6F;
constexpr float kTagMegabytes = 0.8F;
constexpr float kPairMegabytes = 0.5F;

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

Perceptron::Options OptionsOf(const StageJob& job, float megabytes, int rounds) {
  const bool has_silver = job.silver != nullptr;
  return {.dropout = has_silver ? kDropoutWithSilver : kDropout,
          .megabytes = megabytes,
          .rounds = rounds,
          .is_streamed = has_silver};
}

// Learns the two classifiers of one pass.
class PassLearner {
 public:
  PassLearner(const Pass& pass, const PassNotations& notations, const FeatureFile& templates,
              float megabytes, int rounds, const StageJob& job,
              std::span<const Sentence> first_round)
      : pass_(pass),
        words_(PerceptronTagger::WeightsKey(notations.words), templates[notations.words],
               pass.columns, OptionsOf(job, megabytes, rounds), first_round, job.start),
        pairs_(PerceptronTagger::WeightsKey(notations.pairs), templates[notations.pairs], 1,
               OptionsOf(job, kPairMegabytes, rounds), first_round, job.start),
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

  void EndRound() {
    words_.EndRound();
    pairs_.EndRound();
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

void TrainPerceptronTagger(const StageJob& job, int rounds, ArchiveWriter& writer) {
  const Archive* start = job.start;
  const TagSet tag_set(job.sentences, start);
  const Passes passes(tag_set, start);
  const Ambiguities ambiguities(
      job, tag_set, passes,
      start != nullptr ? HashedTable(*start, PerceptronTagger::kAmbiguitiesKey) : HashedTable());
  const Corpus corpus = job.CorpusFor(rounds);
  Examples examples = corpus.ExamplesOf(0);
  std::vector<int> all_categories(passes.categories.choices.size());
  std::iota(all_categories.begin(), all_categories.end(), 0);

  const std::string_view text =
      start != nullptr ? start->Text(PerceptronTagger::kTemplatesKey) : TaggerTemplates();
  const FeatureFile templates = ReadTaggerTemplates(text, "tagger");
  PassLearner first(passes.categories, CategoryNotations(), templates, kCategoryMegabytes,
                    corpus.rounds(), job, examples.As<Sentence>());
  PassLearner second(passes.tags, TagNotations(), templates, kTagMegabytes, corpus.rounds(), job,
                     examples.As<Sentence>());
  WordTable words(first.needs() | second.needs());
  WordFeatures features;
  std::vector<std::span<const int>> options;
  Random random(Combine(job.seed, Hash("tagger")));
  // The words are in the table already.
  const auto learn = [&](const Sentence& sentence, const HashedTable& seen) {
    const std::vector<int> right = tag_set.NumbersOf(sentence);
    if (right.empty()) return;
    const std::vector<int> right_categories = CategoriesOf(right, passes);
    features.Clear();
    features.Add(words.rows(0), Spell(sentence, seen));
    options.assign(sentence.length(), all_categories);
    first.Learn(words, features, options, right_categories, random);

    features.SetCategories(right_categories);
    options.clear();
    for (const int category : right_categories)
      options.emplace_back(passes.tags_of_category[category]);
    second.Learn(words, features, options, right, random);
  };
  for (int round = 0; round < corpus.rounds(); ++round) {
    corpus.MoveOn(round, examples);
    const std::span<const Sentence> sentences = examples.As<Sentence>();
    ForEachBatch(sentences, {}, random, words, [&](std::span<const int> batch) {
      job.poll();
      learn(sentences[batch[0]], ambiguities.ForTraining(sentences[batch[0]], batch[0]));
      const int other = random.Below(static_cast<int>(sentences.size()));
      for (const std::optional<Sentence>& variant :
           {ShortClauseOf(sentences[other], random),
            WithNameAsHost(sentences[other], sentences[batch[0]])}) {
        if (!variant) continue;
        words.Fill({&*variant, 1});
        learn(*variant, ambiguities.ForTraining(sentences[other], other));
      }
    });
    first.EndRound();
    second.EndRound();
  }

  writer.PutText(Tagger::kKindKey, PerceptronTagger::kKind);
  writer.PutText(PerceptronTagger::kTemplatesKey, text);
  tag_set.Save(writer);
  passes.Save(writer);
  TagDictionary::Learn(job, tag_set, writer);
  ambiguities.of_all_data().Save(writer, PerceptronTagger::kAmbiguitiesKey);
  first.Save(writer);
  second.Save(writer);
}

}  // namespace arcwise
