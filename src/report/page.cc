#include "report/page.h"

#include <algorithm>
#include <ranges>

#include "absl/strings/str_replace.h"
#include "base/strings.h"
#include "report/analyst.h"
#include "report/assets.h"
#include "report/escape.h"
#include "report/json.h"
#include "report/leaderboard.h"
#include "report/plots.h"

namespace arcwise {
namespace {

std::string Figure(std::string_view title, std::string_view caption, std::string_view svg) {
  if (svg.empty()) return "";
  return Concat("<figure><h3>", title, "</h3>\n", svg, "<figcaption>", caption,
                "</figcaption></figure>\n");
}

std::string FiguresOf(const Study& study) {
  const char* bars = study.resamples > 0 ? " Bars are 95% intervals." : "";
  const Measure& finest = *study.RankingMeasures().back();
  const auto has_finest = [&](const LeaderboardRow* row) {
    return row->ScoreBy(finest).has_value();
  };
  const bool hides_finest =
      study.measure != &finest && std::ranges::count_if(study.Systems(), has_finest) > 1;
  return Figure("Accuracy against speed", Concat("Up and right is better.", bars),
                SpeedPlot(study, *study.measure)) +
         Figure(finest.name + " against speed",
                Concat("The systems that give ", finest.needs, ".", bars),
                hides_finest ? SpeedPlot(study, finest) : "") +
         Figure("Training curves", "Each curve ends where training stopped.", TrainingPlot(study)) +
         Figure("Loss curves", "The cross-entropy of a text.", LossPlot(study)) +
         Figure("Learning curves",
                Concat("Each training sample holds the smaller ones.",
                       study.has_seeds() ? " Bars are one standard deviation over the seeds." : ""),
                LearningPlot(study));
}

// The script turns a breakdown round to have a column for each system. Its columns are the group,
// the system, the group's size, and scores or counts. Other tables go as they are.
void AddSection(const Report::Section& section, Json& data) {
  const std::vector<Table::Column>& columns = section.table.columns;
  Json& json = data["sections"].emplace_back(
      Json{{"key", section.key}, {"title", Printable(section.title)}});
  if (columns.front().key != "group") {
    json["html"] = section.table.ToHtml();
    return;
  }
  json.update({{"table", JsonOf(section.table)},
               {"unit", columns[2].key},
               {"unitName", columns[2].heading}});
  for (const Table::Column& column : columns) {
    if (column.decimals == 0) continue;
    json["metrics"].push_back(column.key);
    data["metrics"][column.key] = column.heading;
  }
}

Json DataOf(const Study& study, const Report& report) {
  Json data = {{"measure", study.measure->key},
               {"leaderboard", JsonOf(report.leaderboard)["rows"]},
               {"sections", Json::array()}};
  for (const Report::Section& section : report.sections) AddSection(section, data);
  data["metrics"][study.measure->key] = study.measure->name;
  for (const LeaderboardRow& row : study.rows) {
    data["baselines"].push_back(row.is_baseline);
    if (!row.is_baseline) data["systems"].push_back(Printable(row.name));
  }
  return data;
}

std::string MeaningsOf(const Scorer& scorer) {
  std::string html;
  for (const Measure& measure : scorer.measures())
    html += Concat("      <dt>", EscapeXml(measure.name), "</dt><dd>", EscapeXml(measure.meaning),
                   "</dd>\n");
  return html;
}

}  // namespace

std::string PageOf(const Study& study, const Report& report) {
  const Analyst::Gallery gallery = Analyst::Of(study.scorer).GalleryOf(study);
  // All are replaced in one pass, so a word that looks like a slot is left alone.
  return absl::StrReplaceAll(
      ToAbsl(assets::kPageHtml),
      {{"{{title}}", EscapeXml(study.Title())},
       {"{{style}}", Concat(assets::kPageCss, assets::kDrawingCss)},
       {"{{leaderboard}}", report.leaderboard.ToHtml()},
       {"{{figures}}", FiguresOf(study)},
       {"{{meanings}}", MeaningsOf(study.scorer)},
       {"{{data}}", DumpForPage(DataOf(study, report))},
       {"{{gallery}}", gallery.html},
       {"{{script}}", Concat(assets::kPageJs, assets::kTablesJs, gallery.script)}});
}

}  // namespace arcwise
