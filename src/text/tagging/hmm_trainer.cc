#include "text/tagging/hmm_trainer.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

#include "base/unicode.h"
#include "text/tagging/hmm.h"

namespace arcwise {
namespace {

using PairCounts = std::map<std::pair<int, int>, int>;

void SaveCounts(const PairCounts& counts, std::string_view key, ArchiveWriter& writer) {
  std::vector<int32_t> cells;
  for (const auto& [pair, count] : counts)
    cells.insert(cells.end(), {pair.first, pair.second, count});
  writer.PutArray(key, cells);
}

// `renumber` takes the first number of each row.
template <typename Renumber>
void AddCounts(const Archive& archive, std::string_view key, Renumber renumber,
               PairCounts& counts) {
  for (const auto row : archive.Array<int32_t>(key) | std::views::chunk(3))
    counts[{renumber(row[0]), row[1]}] += row[2];
}

// Rare words are the best guide to unknown ones, so each also counts as its pseudo-words.
void CountPseudoWords(Vocabulary& words, PairCounts& emissions) {
  std::vector<int> frequencies(words.size());
  for (const auto& [pair, count] : emissions) frequencies[pair.first] += count;
  const int rare = std::max(2, *std::min_element(frequencies.begin(), frequencies.end()));
  for (const auto& [pair, count] : PairCounts(emissions)) {
    const auto [word, tag] = pair;
    if (frequencies[word] > rare) continue;
    for (const std::string& pseudo_word : Hmm::PseudoWords(words[word])) {
      emissions[{words.Add(pseudo_word), tag}] += count;
    }
  }
}

}  // namespace

void TrainHmm(const StageJob& job, ArchiveWriter& writer) {
  const TagSet tags(job.sentences, job.start);
  Vocabulary words;
  PairCounts emissions;
  PairCounts bigrams;
  const auto count = [&](const Sentence& sentence) {
    const std::vector<int> numbers = tags.NumbersOf(sentence);
    if (numbers.empty()) return;
    int previous = Lattice::kBoundary;
    for (int i = 0; i < sentence.length(); ++i) {
      const std::string_view form = sentence.words[i].form;
      ++emissions[{words.Add(LooksPrivate(form) ? Hmm::PseudoWords(form)[2] : form), numbers[i]}];
      ++bigrams[{std::exchange(previous, numbers[i]), numbers[i]}];
    }
    ++bigrams[{previous, Lattice::kBoundary}];
  };
  job.ForEachRun([&](std::span<const Sentence> run, bool) { std::ranges::for_each(run, count); });
  CountPseudoWords(words, emissions);
  if (job.start != nullptr) {
    const std::vector<std::string> old_words = job.start->Strings(Hmm::kWordsKey);
    AddCounts(
        *job.start, Hmm::kEmissionsKey, [&](int word) { return words.Add(old_words[word]); },
        emissions);
    AddCounts(*job.start, Hmm::kBigramsKey, std::identity(), bigrams);
  }

  writer.PutText(Tagger::kKindKey, Hmm::kKind);
  tags.Save(writer);
  words.Save(writer, Hmm::kWordsKey);
  SaveCounts(emissions, Hmm::kEmissionsKey, writer);
  SaveCounts(bigrams, Hmm::kBigramsKey, writer);
}

}  // namespace arcwise
