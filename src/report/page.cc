#include "report/page.h"

#include <algorithm>

#include "absl/strings/str_replace.h"
#include "base/strings.h"
#include "report/assets.h"
#include "report/escape.h"
#include "report/gallery.h"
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
  const bool hides_las = study.measure != Attachment::kLas &&
                         std::ranges::count_if(study.Parsers(), &Standing::has_labels) > 1;
  return Figure("Accuracy against speed", Concat("Up and right is better.", bars),
                SpeedPlot(study, study.measure)) +
         Figure("Labelled accuracy against speed", Concat("The parsers that give labels.", bars),
                hides_las ? SpeedPlot(study, Attachment::kLas) : "") +
         Figure("Training curves", "Each curve ends where training stopped.", TrainingPlot(study)) +
         Figure("Learning curves",
                Concat("Each training sample holds the smaller ones.",
                       study.has_seeds() ? " Bars are one standard deviation over the seeds." : ""),
                LearningPlot(study));
}

// The script turns a breakdown round to have a column for each system. Other tables go as they are.
Json SectionsOf(const Report& report) {
  Json sections = Json::array();
  for (const auto& [key, title, table] : report.sections) {
    const bool is_breakdown = table.columns.front().key == "group";
    Json& section = sections.emplace_back(Json{{"key", key}, {"title", Printable(title)}});
    if (is_breakdown) section["table"] = JsonOf(table);
    if (!is_breakdown) section["html"] = table.ToHtml();
  }
  return sections;
}

// Without "<", no word can close the element that holds the JSON.
std::string ForScript(const std::string& json) {
  return absl::StrReplaceAll(json, {{"<", "\\u003c"}});
}

Json DataOf(const Study& study, const Report& report, const Gallery& gallery) {
  Json data = {{"measure", KeyOf(study.measure)},
               {"leaderboard", JsonOf(report.leaderboard)["rows"]},
               {"sections", SectionsOf(report)},
               {"sentences", gallery.sentences},
               {"omitted", gallery.omitted}};
  for (const Standing& standing : study.standings) {
    data["baselines"].push_back(standing.is_baseline);
    if (!standing.is_baseline) data["systems"].push_back(Printable(standing.name));
  }
  return data;
}

}  // namespace

std::string PageOf(const Study& study, const Report& report) {
  const Gallery gallery = GalleryOf(study);
  // All are replaced in one pass, so a word that looks like a slot is left alone.
  return absl::StrReplaceAll(
      ToAbsl(assets::kPageHtml),
      {{"{{title}}", EscapeXml(study.title)},
       {"{{style}}", Concat(assets::kPageCss, assets::kDrawingCss)},
       {"{{leaderboard}}", report.leaderboard.ToHtml()},
       {"{{figures}}", FiguresOf(study)},
       {"{{data}}", ForScript(Dump(DataOf(study, report, gallery), -1))},
       {"{{drawings}}", ForScript(Join(gallery.drawings, "\n"))},
       {"{{script}}", Concat(assets::kPageJs, assets::kTablesJs, assets::kGalleryJs)}});
}

}  // namespace arcwise
