#include "report/study.h"

#include <algorithm>

#include "base/strings.h"

namespace arcwise {
namespace {

// Resamples of fewer sentences than this vary too little, and make any gap look certain.
constexpr int64_t kFewestSentences = 20;

void Sort(Study& study) {
  const auto merit = [&](const Standing& standing) {
    return std::pair(Summarize(standing.trials, study.measure).mean,
                     Summarize(standing.trials, Attachment::kUas).mean);
  };
  std::vector<Standing>& standings = study.standings;
  std::ranges::stable_sort(standings, std::greater(), merit);
  for (int64_t i = 0; i < std::ssize(standings); ++i) {
    const bool is_tied = i > 0 && merit(standings[i]) == merit(standings[i - 1]);
    standings[i].rank = is_tied ? standings[i - 1].rank : i + 1;
  }
}

void Resample(Study& study, uint64_t seed) {
  std::vector<std::span<const Trial>> systems;
  systems.reserve(study.standings.size());
  for (const Standing& standing : study.standings) systems.emplace_back(standing.trials);
  const Bootstrap bootstrap(systems, study.resamples, seed);
  for (size_t i = 0; i < systems.size(); ++i) {
    Standing& standing = study.standings[i];
    standing.intervals[Attachment::kUas] = bootstrap.IntervalOf(i, Attachment::kUas);
    if (standing.has_labels())
      standing.intervals[Attachment::kLas] = bootstrap.IntervalOf(i, Attachment::kLas);
    if (i > 0 && standing.intervals.contains(study.measure))
      standing.p_value = bootstrap.PValue(0, i, study.measure);
  }
  study.notes.emplace_back(
      "intervals", Concat("95%, from ", study.resamples, " bootstrap resamples with seed ", seed));
  if (systems.size() == 1) return;
  study.notes.emplace_back("p", Concat("two-sided paired bootstrap test of ", NameOf(study.measure),
                                       " against the leader"));
}

}  // namespace

std::optional<Interval> Standing::IntervalOf(Attachment measure) const {
  return intervals.contains(measure) ? std::optional(intervals.at(measure)) : std::nullopt;
}

std::string TitleOf(const std::vector<std::string>& gold_paths) {
  std::vector<std::string> names;
  names.reserve(gold_paths.size());
  for (const std::string& path : gold_paths)
    names.push_back(path == "-" ? "standard input" : path.substr(path.rfind('/') + 1));
  return "Parsers on " + Join(names, ", ");
}

void Study::Rank(const Resampling& resampling) {
  const bool by_las = std::ranges::all_of(Parsers(), &Standing::has_labels);
  measure = by_las ? Attachment::kLas : Attachment::kUas;
  Sort(*this);

  const Scores& any = standings.front().trials.front().scores;
  notes.emplace_back("scored", Concat(any.words, " words in ", any.sentences, " sentences"));
  notes.emplace_back("convention", convention.Name());
  if (standings.size() > 1)
    notes.emplace_back("ranking", by_las ? "LAS" : "UAS, as not every system gives labels");

  resamples = resampling.resamples.value_or(any.sentences > 20'000 ? 1'000 : 10'000);
  if (resamples > 0 && any.sentences < kFewestSentences) {
    resamples = 0;
    notes.emplace_back("intervals", Concat("none, as they need ", kFewestSentences, " sentences"));
  }
  if (resamples > 0) Resample(*this, resampling.seed);
}

std::vector<const Standing*> Study::Parsers() const {
  std::vector<const Standing*> parsers;
  for (const Standing& standing : standings) {
    if (!standing.is_baseline) parsers.push_back(&standing);
  }
  return parsers;
}

}  // namespace arcwise
