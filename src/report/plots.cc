#include "report/plots.h"

#include <algorithm>

#include "base/strings.h"
#include "report/chart.h"

namespace arcwise {

std::string SpeedPlot(const Study& study, const Measure& measure) {
  Chart chart = {"Words a second, on one thread", Scale::Kind::kLogarithmic,
                 Concat(measure.name, " (%)")};
  for (const LeaderboardRow* system : study.Systems()) {
    const std::optional<double> score = Summarize(system->trials, measure).mean;
    if (!score || !system->costs) {
      chart.absent.push_back(system->name);
      continue;
    }
    chart.series.push_back(
        {system->name, {{system->costs->words_per_second, *score, system->IntervalOf(measure)}}});
  }
  return chart.series.empty() ? "" : DrawScatter(chart);
}

std::string TrainingPlot(const Study& study) {
  Chart chart = {"Epoch", Scale::Kind::kWhole, ""};
  for (const LeaderboardRow* system : study.Systems()) {
    if (system->epochs.empty()) return "";
    const EpochReport& first = system->epochs.front();
    const bool has_dev = !std::ranges::all_of(
        system->epochs, [](const EpochReport& report) { return report.dev.empty(); });
    chart.y_title = has_dev ? Concat("Dev ", study.measure->name, " (%)")
                            : "Training error (% of the first epoch's)";
    std::vector<Chart::Point> points;
    for (const EpochReport& report : system->epochs) {
      if (has_dev && report.dev.empty()) continue;
      const double share = first.error.value > 0 ? 100 * report.error.value / first.error.value : 0;
      const auto dev = std::ranges::find(report.dev, study.measure->name, &NamedScore::name);
      points.push_back(
          {static_cast<double>(report.epoch), dev != report.dev.end() ? dev->value : share});
    }
    chart.series.push_back({system->name, points});
  }
  return DrawCurves(chart);
}

std::string LossPlot(const Study& study) {
  Chart chart = {"Epoch", Scale::Kind::kWhole, "Loss"};
  for (const LeaderboardRow* system : study.Systems()) {
    std::vector<Chart::Point> training;
    std::vector<Chart::Point> dev;
    for (const EpochReport& report : system->epochs) {
      if (report.dev.empty() || report.dev.front().name != "loss") continue;
      training.push_back({static_cast<double>(report.epoch), report.error.value});
      dev.push_back({static_cast<double>(report.epoch), report.dev.front().value});
    }
    if (!dev.empty())
      chart.series.insert(chart.series.end(),
                          {{system->name + ", training", training}, {system->name + ", dev", dev}});
  }
  return chart.series.empty() ? "" : DrawCurves(chart);
}

std::string LearningPlot(const Study& study) {
  Chart chart = {Concat("Training ", study.task.facts().examples), Scale::Kind::kLogarithmic,
                 Concat(study.measure->name, " (%)")};
  for (const LeaderboardRow* system : study.Systems()) {
    if (system->learning_curve.size() < 2) return "";
    std::vector<Chart::Point> points;
    for (const auto& [size, trials] : system->learning_curve) {
      const auto [mean, deviation] = Summarize(trials, *study.measure);
      points.push_back({static_cast<double>(size), mean.value_or(0)});
      if (deviation) points.back().range = Interval{*mean - *deviation, *mean + *deviation};
    }
    chart.series.push_back({system->name, points});
  }
  return DrawCurves(chart);
}

}  // namespace arcwise
