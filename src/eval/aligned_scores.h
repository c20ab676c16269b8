#ifndef ARCWISE_EVAL_ALIGNED_SCORES_H_
#define ARCWISE_EVAL_ALIGNED_SCORES_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "eval/alignment.h"
#include "eval/scores.h"

namespace arcwise {

// The metrics of the CoNLL 2018 and IWPT 2020 shared tasks, in the order that udeval prints them.
enum class Metric {
  kTokens,
  kSentences,
  kWords,
  kUpos,
  kXpos,
  kFeats,
  kAllTags,
  kLemmas,
  kUas,
  kLas,
  kClas,
  kMlas,
  kBlex,
  kElas,
  kEulas
};
inline constexpr std::array<std::string_view, 15> kMetricNames = {
    "Tokens", "Sentences", "Words", "UPOS", "XPOS", "UFeats", "AllTags", "Lemmas",
    "UAS",    "LAS",       "CLAS",  "MLAS", "BLEX", "ELAS",   "EULAS"};

// The counts behind one metric, and the percentages that follow from them.
struct Matches {
  int64_t gold = 0;
  int64_t system = 0;
  int64_t correct = 0;
  int64_t aligned = 0;

  double Precision() const { return Percent(correct, system); }
  double Recall() const { return Percent(correct, gold); }
  double F1() const { return Percent(2 * correct, gold + system); }
};

// How well a system did whose tokens and sentences may differ from the gold ones.
class AlignedScores {
 public:
  // The two were aligned. The convention bears on UAS and LAS.
  void Add(const Stretch& gold, const Stretch& system, const Convention& convention);

  const Matches& operator[](Metric metric) const { return matches_[static_cast<int>(metric)]; }

  // Among the aligned words. Absent for a metric that does not judge those one by one.
  std::optional<double> AlignedAccuracy(Metric metric) const;

 private:
  Matches& At(Metric metric) { return matches_[static_cast<int>(metric)]; }
  void CountWords(const Stretch& stretch, const Stretch& gold, const Convention& convention,
                  int64_t Matches::* side);

  std::array<Matches, kMetricNames.size()> matches_;
};

}  // namespace arcwise

#endif  // ARCWISE_EVAL_ALIGNED_SCORES_H_
