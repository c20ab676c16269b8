#include "report/arcs/text_scorer.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/strings.h"
#include "eval/evaluate.h"

namespace arcwise {
namespace {

// Each has three counts in a trial: gold, system and correct. The two that rank come first.
constexpr std::array kTextMetrics = {Metric::kUas,       Metric::kLas,  Metric::kWords,
                                     Metric::kSentences, Metric::kUpos, Metric::kLemmas};
using TextCounts = std::array<int64_t, 3 * kTextMetrics.size()>;

constexpr size_t PlaceOf(Metric metric) {
  return 3 * (std::ranges::find(kTextMetrics, metric) - kTextMetrics.begin());
}

TextCounts TextCountsOf(const AlignedScores& scores) {
  TextCounts counts{};
  for (const Metric metric : kTextMetrics) {
    const Matches& matches = scores[metric];
    std::ranges::copy(std::array{matches.gold, matches.system, matches.correct},
                      &counts[PlaceOf(metric)]);
  }
  return counts;
}

template <Metric kMetric>
std::optional<double> F1Of(std::span<const int64_t> totals) {
  const std::span<const int64_t> own = totals.subspan(PlaceOf(kMetric));
  if (kMetric == Metric::kLas && own[1] == 0) return std::nullopt;
  return Matches{own[0], own[1], own[2]}.F1();
}

class TextScorer final : public Scorer {
 public:
  explicit TextScorer(const Convention& convention) : convention_(convention) {}

  std::span<const Measure> measures() const override { return measures_; }
  std::string convention() const override { return convention_.Name() + ", as F1"; }

  std::string Extent(const Trial& trial) const override {
    return Concat(trial.totals()[PlaceOf(Metric::kWords)], " words in ",
                  trial.totals()[PlaceOf(Metric::kSentences)], " sentences");
  }

  // All systems must be resampled by the same sentences, so gold ones that can be aligned only
  // together share their counts.
  Trial Count(const Examples& gold, const Examples& predicted) const override {
    const bool has_labels = std::ranges::any_of(
        predicted.As<Sentence>(),
        [](const Sentence& sentence) { return sentence.words[0].deprel != kBlank; });
    Trial trial(PlaceOf(Metric::kWords));
    TextCounts given{};
    EvaluateStretches(gold.As<Sentence>(), predicted.As<Sentence>(), convention_,
                      [&](const AlignedScores& so_far, int sentences) {
                        const TextCounts totals = TextCountsOf(so_far);
                        for (int left = sentences; left > 0; --left) {
                          TextCounts share{};
                          for (size_t i = 0; i < share.size(); ++i)
                            given[i] += share[i] = (totals[i] - given[i]) / left;
                          if (!has_labels) share[PlaceOf(Metric::kLas) + 1] = 0;
                          trial.Add(share);
                        }
                      });
    return trial;
  }

 private:
  Convention convention_;
  std::vector<Measure> measures_ = {
      {"uas", "UAS", "words that were found and have the right head", F1Of<Metric::kUas>, true},
      {"las", "LAS", "words that were found and have the right head and label", F1Of<Metric::kLas>,
       true, "labels"},
      {"words", "Words", "words that were found", F1Of<Metric::kWords>},
      {"sentences", "Sentences", "sentences that were found", F1Of<Metric::kSentences>},
      {"upos", "UPOS", "words that were found and have the right part of speech",
       F1Of<Metric::kUpos>},
      {"lemmas", "Lemmas", "words that were found and have the right lemma",
       F1Of<Metric::kLemmas>}};
};

}  // namespace

std::unique_ptr<Scorer> NewTextScorer(const Convention& convention) {
  return std::make_unique<TextScorer>(convention);
}

}  // namespace arcwise
