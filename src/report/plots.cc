#include "report/plots.h"

#include "base/strings.h"
#include "report/chart.h"

namespace arcwise {

std::string SpeedPlot(const Study& study, Attachment measure) {
  Chart chart = {"Words a second, on one thread", Scale::Kind::kLogarithmic,
                 Concat(NameOf(measure), " (%)")};
  for (const Standing* parser : study.Parsers()) {
    const std::optional<double> score = Summarize(parser->trials, measure).mean;
    if (!score || !parser->costs) {
      chart.absent.push_back(parser->name);
      continue;
    }
    chart.series.push_back(
        {parser->name, {{parser->costs->words_per_second, *score, parser->IntervalOf(measure)}}});
  }
  return chart.series.empty() ? "" : DrawScatter(chart);
}

std::string TrainingPlot(const Study& study) {
  Chart chart = {"Epoch", Scale::Kind::kWhole, ""};
  for (const Standing* parser : study.Parsers()) {
    if (parser->epochs.empty()) return "";
    const Standing::Epoch& first = parser->epochs.front();
    chart.y_title = first.dev ? Concat("Dev ", NameOf(study.measure), " (%)")
                              : "Training error (% of the first epoch's)";
    std::vector<Chart::Point> points;
    for (const auto& [error, dev] : parser->epochs) {
      const double share = first.error > 0 ? 100 * error / first.error : 0;
      points.push_back({static_cast<double>(points.size() + 1),
                        dev ? ScoreOf(*dev, study.measure).value_or(0) : share});
    }
    chart.series.push_back({parser->name, points});
  }
  return DrawCurves(chart);
}

std::string LearningPlot(const Study& study) {
  Chart chart = {"Training sentences", Scale::Kind::kLogarithmic,
                 Concat(NameOf(study.measure), " (%)")};
  for (const Standing* parser : study.Parsers()) {
    if (parser->learning_curve.size() < 2) return "";
    std::vector<Chart::Point> points;
    for (const auto& [size, trials] : parser->learning_curve) {
      const auto [mean, deviation] = Summarize(trials, study.measure);
      points.push_back({static_cast<double>(size), mean.value_or(0)});
      if (deviation) points.back().range = Interval{*mean - *deviation, *mean + *deviation};
    }
    chart.series.push_back({parser->name, points});
  }
  return DrawCurves(chart);
}

}  // namespace arcwise
