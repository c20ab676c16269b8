#ifndef ARCWISE_TEXT_STAGE_JOB_H_
#define ARCWISE_TEXT_STAGE_JOB_H_

#include <algorithm>
#include <functional>
#include <ranges>
#include <span>
#include <vector>

#include "conll/sentence.h"
#include "model/archive.h"
#include "model/corpus.h"
#include "model/silver.h"

namespace arcwise {

// What a tokeniser, a tagger or a lemmatiser learns from.
struct StageJob {
  std::span<const Sentence> sentences;
  const Archive* start = nullptr;  // A pipeline whose stage goes on learning, or null.
  int seed = 1;
  std::function<void()> poll = [] {};  // May throw to stop the work.
  const Silver* silver = nullptr;      // More sentences, which a model tagged.

  // Has at least so many rounds, and goes through any silver data at least twice.
  Corpus CorpusFor(int rounds) const {
    const Examples gold(sentences | std::ranges::to<std::vector>());
    if (silver == nullptr) return {gold, nullptr, rounds, seed};
    const int portions = Corpus::CountPortions(gold.words(), *silver);
    return {gold, silver, std::max(2, (rounds + portions - 1) / portions), seed};
  }

  // Visits the gold sentences, and then runs of silver ones, as many as can be counted.
  void ForEachRun(const std::function<void(std::span<const Sentence>, bool is_gold)>& visit) const {
    visit(sentences, true);
    if (silver == nullptr) return;
    silver->Sample([&](const Examples& part) {
      poll();
      visit(part.As<Sentence>(), false);
    });
  }
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_STAGE_JOB_H_
