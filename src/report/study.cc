#include "report/study.h"

#include <algorithm>
#include <functional>
#include <ranges>

#include "base/strings.h"

namespace arcwise {
namespace {

// Resamples of fewer examples than this vary too little, and make any gap look certain.
constexpr int64_t kFewestExamples = 20;

// Ties go by the earlier measures.
void Sort(Study& study) {
  const auto merit = [&](const LeaderboardRow& row) {
    std::vector<std::optional<double>> scores;
    for (const Measure* measure : study.RankingMeasures()) {
      if (measure <= study.measure) scores.insert(scores.begin(), row.ScoreBy(*measure));
    }
    return scores;
  };
  std::ranges::stable_sort(study.rows, std::greater(), merit);
  for (auto [i, row] : std::views::enumerate(study.rows)) {
    const bool is_tied = i > 0 && merit(row) == merit(study.rows[i - 1]);
    row.rank = is_tied ? study.rows[i - 1].rank : i + 1;
  }
}

void Resample(Study& study, uint64_t seed) {
  const auto systems = study.rows | std::views::transform(&LeaderboardRow::trials) |
                       std::ranges::to<std::vector<std::span<const Trial>>>();
  const std::vector<const Measure*> measures = study.RankingMeasures();
  const Bootstrap bootstrap(systems, measures, study.resamples, seed);
  for (auto [i, row] : std::views::enumerate(study.rows)) {
    for (const Measure* measure : measures)
      row.intervals[measure] = bootstrap.IntervalOf(i, measure);
    if (i > 0) row.p_value = bootstrap.PValue(0, i, study.measure);
  }

  study.notes.emplace_back(
      "intervals", Concat("95%, from ", study.resamples, " bootstrap resamples with seed ", seed));
  if (systems.size() == 1) return;
  study.notes.emplace_back("p", Concat("two-sided paired bootstrap test of ", study.measure->name,
                                       " against the leader"));
}

}  // namespace

LeaderboardRow BaselineOf(const Task& task, const Scorer& scorer, const Examples& gold,
                          const Examples& guesses) {
  return {Concat("baseline: ", task.facts().baseline), {scorer.Count(gold, guesses)}, true};
}

void Study::Rank(const Resampling& resampling) {
  const std::vector<const Measure*> measures = RankingMeasures();
  for (const Measure* candidate : measures) {
    const auto has_it = [&](const LeaderboardRow* row) {
      return row->ScoreBy(*candidate).has_value();
    };
    if (measure == nullptr || std::ranges::all_of(Systems(), has_it)) measure = candidate;
  }
  Sort(*this);

  const Trial& any = rows.front().trials.front();
  notes.emplace_back("scored", scorer.Extent(any));
  if (!scorer.convention().empty()) notes.emplace_back("convention", scorer.convention());
  const std::string reason =
      measure == measures.back() ? "" : ", as not every system gives " + measures.back()->needs;
  if (rows.size() > 1) notes.emplace_back("ranking", measure->name + reason);

  const int64_t examples = any.examples();
  resamples = resampling.resamples.value_or(examples > 20'000 ? 1'000 : 10'000);
  if (resamples > 0 && examples < kFewestExamples) {
    resamples = 0;
    notes.emplace_back("intervals",
                       Concat("none, as they need ", kFewestExamples, " ", task.facts().examples));
  }
  if (resamples > 0) Resample(*this, resampling.seed);
}

std::string Study::Title() const {
  const auto name_of = [](const std::string& path) {
    return path == "-" ? "standard input" : path.substr(path.rfind('/') + 1);
  };
  return Concat(task.facts().systems, " on ",
                Join(gold_paths | std::views::transform(name_of), ", "));
}

std::vector<const Measure*> Study::RankingMeasures() const {
  std::vector<const Measure*> measures;
  for (const Measure& each : scorer.measures()) {
    if (each.ranks) measures.push_back(&each);
  }
  return measures;
}

std::vector<const LeaderboardRow*> Study::Systems() const {
  std::vector<const LeaderboardRow*> systems;
  for (const LeaderboardRow& row : rows) {
    if (!row.is_baseline) systems.push_back(&row);
  }
  return systems;
}

}  // namespace arcwise
