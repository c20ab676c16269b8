#include "report/arcs/attachment_scorer.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include "base/strings.h"
#include "eval/evaluate.h"
#include "report/analyst.h"
#include "report/arcs/breakdown_tables.h"
#include "report/arcs/gallery.h"

namespace arcwise {
namespace {

// The counts of a trial. The first three are all that UAS and LAS read.
constexpr size_t kResampledCounts = 3;

std::array<int64_t, 10> CountsOf(const Scores& s) {
  return {s.words, s.heads,          s.heads_and_labels,  s.edges, s.labels, s.sentences, s.roots,
          s.trees, s.labelled_trees, s.has_labels ? 1 : 0};
}

Scores ScoresOf(std::span<const int64_t> n) {
  return {n[0], n[1], n[3], n[4], n[2], n[5], n[6], n[7], n[8], n[9] > 0};
}

template <auto kScore>
std::optional<double> By(std::span<const int64_t> totals) {
  return (ScoresOf(totals).*kScore)();
}

// The rows of udeval -v for each system, with the best LAS first. There is at least one system.
Table AlignedTable(std::span<const std::string> names, std::span<const Evaluation> systems,
                   const Convention& convention) {
  std::vector<size_t> order(systems.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t system) {
    return systems[system].aligned[Metric::kLas].F1();
  });

  const AlignedScores& any = systems.front().aligned;
  Table table;
  table.notes = {{"scored", Concat(any[Metric::kWords].gold, " words in ",
                                   any[Metric::kSentences].gold, " sentences")},
                 {"convention", convention.Name()}};
  table.columns = {
      {"system", "System"},    {"metric", "Metric"}, {"precision", "Precision", 2},
      {"recall", "Recall", 2}, {"f1", "F1", 2},      {"aligned_accuracy", "Aligned", 2}};
  for (const size_t system : order) {
    const AlignedScores& scores = systems[system].aligned;
    for (size_t row = 0; row < kMetricNames.size(); ++row) {
      const auto metric = static_cast<Metric>(row);
      const Matches& matches = scores[metric];
      table.rows.push_back({names[system], std::string(kMetricNames[row]), matches.Precision(),
                            matches.Recall(), matches.F1(), scores.AlignedAccuracy(metric)});
    }
  }
  return table;
}

class AttachmentScorer final : public Scorer, private Analyst {
 public:
  explicit AttachmentScorer(const Convention& convention) : convention_(convention) {}

  std::span<const Measure> measures() const override { return measures_; }
  std::string convention() const override { return convention_.Name(); }
  const Analyst* analyst() const override { return this; }

  std::string Extent(const Trial& trial) const override {
    const Scores scores = ScoresOf(trial.totals());
    return Concat(scores.words, " words in ", scores.sentences, " sentences");
  }

  Trial Count(const Examples& gold, const Examples& predicted) const override {
    Trial trial(kResampledCounts);
    for (const auto& [wanted, given] :
         std::views::zip(gold.As<Sentence>(), predicted.As<Sentence>()))
      Add(wanted, given, trial);
    return trial;
  }

 private:
  void Add(const Sentence& gold, const Sentence& parsed, Trial& trial) const {
    static_assert(kLongestSentence <= std::numeric_limits<int16_t>::max());
    Scores scores;
    scores.Add(gold, parsed, convention_);
    trial.Add(CountsOf(scores));
  }

  // The files are read in step, so that large ones take little memory.
  FileScores ScoreFiles(const Inputs& gold, const Inputs& systems, Detail detail,
                        Study& study) const override {
    std::vector<Trial> trials(systems.paths.size(),
                              Trial(detail == Detail::kTotals ? 0 : kResampledCounts));
    std::vector<std::vector<Sentence>> trees(trials.size());
    std::vector<Sentence> gold_trees;
    const SentenceObserver keep = [&](size_t system, const Sentence& wanted,
                                      const Sentence& given) {
      Add(wanted, given, trials[system]);
      if (detail != Detail::kPredictions) return;
      trees[system].push_back(given);
      if (system == 0) gold_trees.push_back(wanted);
    };
    const std::vector<Evaluation> scores =
        Evaluate(gold, systems.paths, convention_, detail == Detail::kTotals ? nullptr : keep);

    FileScores result = {AlignedTable(systems.paths, scores, convention_)};
    study.gold = Examples(std::move(gold_trees));
    for (const auto& [i, path] : std::views::enumerate(systems.paths)) {
      if (detail == Detail::kTotals) trials[i].Add(CountsOf(scores[i]));
      if (!scores[i].has_same_words && result.misfit.empty()) result.misfit = path;
      study.rows.push_back({.name = path,
                            .trials = {std::move(trials[i])},
                            .predictions = Examples(std::move(trees[i]))});
    }
    return result;
  }

  void AddBreakdowns(std::span<const std::string> names, const Study& study,
                     Report& report) const override {
    const BreakdownTables tables(names, study.gold.As<Sentence>(), convention_);
    if (!study.Systems().empty()) tables.AddTo(report, study);
  }

  Gallery GalleryOf(const Study& study) const override { return ArcGallery(study, convention_); }

  Convention convention_;
  std::vector<Measure> measures_ = {
      {"uas", "UAS", "words with the right head", By<&Scores::Uas>, true},
      {"las", "LAS", "words with the right head and label", By<&Scores::Las>, true, "labels"},
      {"uuas", "UUAS", "gold arcs that were found in either direction", By<&Scores::Uuas>},
      {"label_accuracy", "Label", "words with the right label", By<&Scores::LabelAccuracy>},
      {"root_accuracy", "Root", "sentences with just the right words under the root",
       By<&Scores::RootAccuracy>},
      {"unlabelled_exact_match", "UEM", "sentences with every head right",
       By<&Scores::UnlabelledExactMatch>},
      {"labelled_exact_match", "LEM", "sentences with every head and label right",
       By<&Scores::ExactMatch>}};
};

}  // namespace

std::unique_ptr<Scorer> NewAttachmentScorer(const Convention& convention) {
  return std::make_unique<AttachmentScorer>(convention);
}

}  // namespace arcwise
