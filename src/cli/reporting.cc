#include "cli/reporting.h"

#include <array>
#include <filesystem>
#include <limits>
#include <map>

#include "base/error.h"
#include "base/unicode.h"
#include "cli/common.h"
#include "cli/formats.h"
#include "engine/data_files.h"
#include "report/analyst.h"
#include "report/leaderboard.h"
#include "report/page.h"
#include "report/plots.h"

namespace arcwise {
namespace {

constexpr std::array<Format, 5> kTableFormats = {
    {{"text", ".txt"}, {"markdown", ".md"}, {"csv", ".csv"}, {"latex", ".tex"}, {"json", ".json"}}};

// An option that is given no file takes the next operand for one, and would overwrite it.
void CheckExtension(const Arguments& arguments, const std::string& option,
                    const std::string& extension) {
  const std::string path = arguments.Get(option, "-");
  if (path == "-" || ExtensionOf(path) == extension) return;
  FailUsage("--", option, ": found ", Quote(path), ", expected a name that ends in ", extension);
}

void CheckOutputs(const Arguments& arguments, std::span<const std::string> inputs) {
  CheckExtension(arguments, "html", ".html");
  CheckExtension(arguments, "plot", ".svg");
  std::map<std::filesystem::path, std::string> options;
  for (const std::string option : {"output", "html", "plot"}) {
    if (option != "output" && !arguments.Has(option)) continue;
    const std::string path = arguments.Get(option, "-");
    CheckIsNotAnInput(path, inputs);
    const auto [other, is_new] =
        options.emplace(std::filesystem::path(path).lexically_normal(), option);
    if (!is_new) FailUsage("--", option, " and --", other->second, " both write to ", Quote(path));
  }
}

}  // namespace

OptionGroup ReportOptions() {
  return {"Report",
          {{"by", "NAME,...",
            "break the scores down by relation, tag, arc-length, sentence-length, depth, crossing, "
            "source (the start of sent_id) or a gold comment such as genre; or list confusions; "
            "for phrases, by label, span-length or sentence-length; for texts, by label or "
            "confusions; or all",
            true},
           {"bootstrap", "N",
            "resamples for 95% intervals and a test against the leader; 0 gives neither (default: "
            "10000; 1000 above 20000 sentences; 0 for one system without --html)"},
           {"bootstrap-seed", "N", "seed of the resamples (default: 1)"},
           OutputOption(kTableFormats),
           FormatOption(kTableFormats),
           JsonOption(),
           {"html", "FILE", "also write a page with all the breakdowns and the wrong trees"}}};
}

Reporter::Reporter(const Arguments& arguments, std::span<const std::string> inputs)
    : format_(arguments.Has("json") ? "json" : FormatOf(arguments, kTableFormats)) {
  if (arguments.Has("json") && arguments.Has("format"))
    FailUsage("found --json and --format, expected one of them");
  if (arguments.Has("bootstrap"))
    resampling_.resamples = arguments.Int("bootstrap", 0, 0, 1'000'000);
  resampling_.seed = arguments.Int("bootstrap-seed", 1, 0, std::numeric_limits<int>::max());
  for (const std::string& list : arguments.All("by")) {
    for (const std::string_view name : Split(list, ",")) breakdowns_.emplace_back(name);
  }
  CheckOutputs(arguments, inputs);
  output_.emplace(arguments.Get("output", "-"));
  if (arguments.Has("html")) page_.emplace(arguments.Require("html"));
  if (arguments.Has("plot")) plot_.emplace(arguments.Require("plot"));
}

void Reporter::Check(const Study& study) const {
  Report unused;
  Analyst::Of(study.scorer).AddBreakdowns(breakdowns_, study, unused);
}

void Reporter::Write(const Study& study, const std::optional<Table>& scores) {
  const auto report_with = [&](const std::vector<std::string>& breakdowns) {
    Report report = ReportOf(study);
    Analyst::Of(study.scorer).AddBreakdowns(breakdowns, study, report);
    return report;
  };
  Report report = report_with(breakdowns_);
  if (scores) report.leaderboard = *scores;
  // The files come first, as a closed pipe ends the program.
  if (page_) page_->Commit(PageOf(study, report_with(Joined({{"all"}, breakdowns_}))));
  if (plot_) plot_->Commit(SpeedPlot(study, *study.measure));
  Write(report);
}

void Reporter::Write(const Report& report) { output_->Commit(report.Render(format_)); }

}  // namespace arcwise
