#include <algorithm>

#include "base/error.h"
#include "cli/common.h"
#include "cli/reporting.h"
#include "engine/families.h"
#include "engine/label_task.h"
#include "report/analyst.h"

namespace arcwise {
namespace {

void RunEval(const Arguments& arguments) {
  const std::string& gold = arguments.operands().front();
  const Inputs systems =
      InputsOf(arguments, {arguments.operands().begin() + 1, arguments.operands().end()});
  if (std::count(systems.paths.begin(), systems.paths.end(), "-") > (gold == "-" ? 0 : 1)) {
    FailUsage("only one file can come from standard input");
  }
  Inputs gold_input = InputsOf(arguments, {gold});
  const Task& task = TaskOf(gold_input);
  Reporter reporter(arguments, Joined({gold_input.paths, systems.paths}));
  const std::unique_ptr<Scorer> scorer = task.NewScorer(ScoringChoicesOf(arguments, task));
  Resampling resampling = reporter.resampling();
  if (systems.paths.size() == 1 && !arguments.Has("html") && !resampling.resamples)
    resampling.resamples = 0;

  using enum Analyst::Detail;
  const auto detail =
      reporter.needs_predictions() ? kPredictions : (resampling.resamples != 0 ? kCounts : kTotals);
  Study study = {task, *scorer, {gold}};
  const auto [in_full, misfit] =
      Analyst::Of(*scorer).ScoreFiles(gold_input, systems, detail, study);
  if (!misfit.empty()) {
    if (detail != kPredictions && resampling.resamples.value_or(0) == 0)
      return reporter.Write(Report{*in_full});
    Fail(misfit, ": found other words or sentences than in ", gold, ", expected the same ",
         "for --by, --bootstrap and --html; parse the gold file, or leave these out");
  }
  if (&task == &LabelTask()) {
    Examples guesses = study.gold.Copy();
    task.Guess(study.gold, guesses);
    study.rows.push_back(BaselineOf(task, *scorer, study.gold, guesses));
  }
  study.Rank(resampling);
  reporter.Write(study, arguments.Has("verbose") ? in_full : std::nullopt);
}

}  // namespace

Command EvalCommand() {
  return {"eval",
          "GOLD [SYSTEM]...",
          1,
          Command::kAny,
          "Score parsed or labelled files against a gold one, and rank them",
          "arcwise eval test.conllu ours.conllu theirs.conllu --by relation --html report.html",
          {{"Options",
            {{"verbose,v", "",
              "print every metric of EVALB or of CoNLL 2018, as happens anyway if words or "
              "sentences differ from the gold ones"}}},
           ReportOptions(),
           ScoringOptions(),
           TableOptions(),
           GeneralOptions()},
          RunEval};
}

}  // namespace arcwise
