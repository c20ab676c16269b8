#include "report/labels/label_scorer.h"

#include <algorithm>
#include <ranges>

#include "base/unicode.h"
#include "eval/aligned_scores.h"
#include "io/line_reader.h"
#include "model/vocabulary.h"
#include "report/analyst.h"
#include "report/escape.h"
#include "report/labels/label_breakdowns.h"
#include "table/labelled_text.h"

namespace arcwise {
namespace {

// A trial has three counts for each label: the texts that have it, that were given it, and both.
constexpr size_t kLabelCounts = 3;

auto ByLabel(std::span<const int64_t> totals) {
  return totals | std::views::chunk(kLabelCounts) |
         std::views::transform([](const auto& n) { return Matches{n[0], n[1], n[2]}; });
}

// The mean of a score over the labels, each of which weighs the same or as much as its texts.
template <double (Matches::*kScore)() const, bool kIsWeighted>
double MeanOverLabels(std::span<const int64_t> totals) {
  double sum = 0;
  double weights = 0;
  for (const Matches& label : ByLabel(totals)) {
    const auto weight = static_cast<double>(
        kIsWeighted ? label.gold : std::min<int64_t>(label.gold + label.system, 1));
    sum += weight * (label.*kScore)();
    weights += weight;
  }
  return sum / weights;
}

// What `classify --lines` writes: a gold label, with fastText's mark or without, on most lines.
std::optional<Examples> ReadLabelLines(const Inputs& file, const Examples& gold,
                                       const Vocabulary& labels) {
  const auto label_in = [](std::string_view line) {
    return LabelIn(line.substr(line.starts_with("__label__") ? 9 : 0));
  };
  Inputs inputs = file;
  const std::vector<std::string_view> start = Split(inputs.Peek(), "\r\n");
  if (2 * std::ranges::count_if(start,
                                [&](std::string_view line) {
                                  return labels.Find(label_in(line)) != Vocabulary::kAbsent;
                                }) <=
      std::ssize(start))
    return std::nullopt;
  std::vector<LabelledText> given;
  for (LineReader lines(inputs); const auto line = lines.NextLine();)
    given.emplace_back(
        std::ssize(given) < gold.size() ? gold.As<LabelledText>()[given.size()].text : "",
        label_in(line->text));
  return Examples(std::move(given));
}

class LabelScorer final : public Scorer, private Analyst {
 public:
  std::span<const Measure> measures() const override { return measures_; }
  const Analyst* analyst() const override { return this; }

  std::string Extent(const Trial& trial) const override {
    const auto gold = ByLabel(trial.totals()) |
                      std::views::transform([](const Matches& label) { return label.gold; });
    return Concat(std::ranges::fold_left(gold, int64_t{0}, std::plus()), " texts with ",
                  std::ranges::count_if(gold, std::identity()), " labels");
  }

  Trial Count(const Examples& gold, const Examples& predicted) const override {
    const Vocabulary labels = LabelsAmong(gold, std::array{&predicted});
    std::vector<int64_t> counts(kLabelCounts * labels.size());
    Trial trial(counts.size());
    for (const auto& [wanted, given] :
         std::views::zip(gold.As<LabelledText>(), predicted.As<LabelledText>())) {
      std::ranges::fill(counts, 0);
      const int right = labels.Find(wanted.label);
      const int chosen = FindInAnyCase(labels, given.label);
      counts[kLabelCounts * right] = counts[kLabelCounts * chosen + 1] = 1;
      counts[kLabelCounts * right + 2] = right == chosen ? 1 : 0;
      trial.Add(counts);
    }
    return trial;
  }

 private:
  FileScores ScoreFiles(const Inputs& gold, const Inputs& systems, Detail /*detail*/,
                        Study& study) const override {
    study.gold = Examples(ReadLabelledTexts(gold, LabelSource::kRequired, {}));
    const Vocabulary labels = LabelsAmong(study.gold, {});
    for (const std::string& path : systems.paths) {
      Inputs file = systems.With({path});
      file.Peek();  // So that a pipe can be looked at twice.
      const std::optional<Examples> lines = ReadLabelLines(file, study.gold, labels);
      const Examples given =
          lines ? *lines
                : Examples(ReadLabelledTexts(file, LabelSource::kRequired, {},
                                             study.gold.As<LabelledText>()[0].layout.get()));
      AddSystem(path, given, study);
    }
    Report full;
    AddBreakdowns(std::array{std::string("label")}, study, full);
    return {full.sections[0].table};
  }

  void AddBreakdowns(std::span<const std::string> names, const Study& study,
                     Report& report) const override {
    AddLabelBreakdowns(names, study, report);
  }

  Gallery GalleryOf(const Study& study) const override {
    constexpr size_t kMostShown = 100;
    Table table;
    table.columns = {{"text", "Text"}, {"gold", "Gold"}};
    for (const LeaderboardRow* system : study.Systems())
      table.columns.emplace_back("system", system->name);
    const Vocabulary labels = LabelsAmong(study.gold, {});
    for (const auto& [i, gold] : std::views::enumerate(study.gold.As<LabelledText>())) {
      std::vector<Table::Cell> row = {std::string(Truncate(gold.text, 140)), gold.label};
      bool has_error = false;
      for (const LeaderboardRow* system : study.Systems()) {
        const std::string& given = system->predictions.As<LabelledText>()[i].label;
        row.emplace_back(given);
        has_error = has_error || FindInAnyCase(labels, given) != labels.Find(gold.label);
      }
      if (has_error && table.rows.size() < kMostShown) table.rows.push_back(std::move(row));
    }
    if (table.rows.empty()) return {};
    return {Concat("<section id=\"sentences\"><h2>Texts</h2>\n<p class=\"note\">The first texts "
                   "that a classifier got wrong.</p>\n<div class=\"scroll\">",
                   table.ToHtml(), "</div></section>\n"),
            ""};
  }

  // Accuracy is the mean of the recalls, weighted by their texts.
  std::vector<Measure> measures_ = {
      {"accuracy", "Accuracy", "texts with the right label", MeanOverLabels<&Matches::Recall, true>,
       true},
      {"macro_f1", "Macro F1", "the mean of the labels' F1 scores",
       MeanOverLabels<&Matches::F1, false>, true},
      {"weighted_f1", "Weighted F1", "that mean, with each label weighted by its texts",
       MeanOverLabels<&Matches::F1, true>},
      {"weighted_precision", "Weighted P", "the weighted mean of the labels' precisions",
       MeanOverLabels<&Matches::Precision, true>},
      {"macro_precision", "Macro P", "the mean of the labels' precisions",
       MeanOverLabels<&Matches::Precision, false>},
      {"macro_recall", "Macro R", "the mean of their recalls",
       MeanOverLabels<&Matches::Recall, false>}};
};

}  // namespace

std::unique_ptr<Scorer> NewLabelScorer() { return std::make_unique<LabelScorer>(); }

}  // namespace arcwise
