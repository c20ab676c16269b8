#include <algorithm>

#include "base/error.h"
#include "cli/common.h"
#include "cli/reporting.h"
#include "eval/evaluate.h"
#include "report/leaderboard.h"

namespace arcwise {
namespace {

// Gathers what a report needs beyond the total scores.
SentenceObserver Gatherer(Study& study, bool keeps_trees) {
  return [&study, keeps_trees](size_t system, const Sentence& gold, const Sentence& parsed) {
    Standing& standing = study.standings[system];
    standing.trials.front().Add(gold, parsed, study.convention);
    if (!keeps_trees) return;
    standing.trees.push_back(parsed);
    if (system == 0) study.gold.push_back(gold);
  };
}

void RunEval(const Arguments& arguments) {
  const std::string& gold = arguments.operands().front();
  const Inputs systems =
      InputsOf(arguments, {arguments.operands().begin() + 1, arguments.operands().end()});
  if (std::count(systems.paths.begin(), systems.paths.end(), "-") > (gold == "-" ? 0 : 1)) {
    FailUsage("only one file can come from standard input");
  }
  Study study = {TitleOf({gold}), ConventionOf(arguments)};
  for (const std::string& path : systems.paths) study.standings.push_back({path, {Trial()}});
  Reporter reporter(arguments, Joined({{gold}, systems.paths}));
  Resampling resampling = reporter.resampling();
  if (systems.paths.size() == 1 && !arguments.Has("html") && !resampling.resamples)
    resampling.resamples = 0;

  const bool needs_sentences = reporter.needs_trees() || resampling.resamples != 0;
  const std::vector<Evaluation> scores =
      Evaluate(gold, systems.paths, study.convention, systems.encoding,
               needs_sentences ? Gatherer(study, reporter.needs_trees()) : nullptr);
  const Table aligned = AlignedTable(systems.paths, scores, study.convention);
  for (size_t i = 0; i < scores.size(); ++i) {
    study.standings[i].trials.front().scores = scores[i];
    if (scores[i].has_same_words) continue;
    if (!reporter.needs_trees() && resampling.resamples.value_or(0) == 0)
      return reporter.Write(Report{aligned});
    Fail(systems.paths[i], ": found other words or sentences than in ", gold,
         ", expected the same ",
         "for --by, --bootstrap and --html; parse the gold file, or leave these out");
  }
  study.Rank(resampling);
  reporter.Write(study, arguments.Has("verbose") ? std::optional(aligned) : std::nullopt);
}

}  // namespace

Command EvalCommand() {
  return {"eval",
          "GOLD [SYSTEM]...",
          1,
          Command::kAny,
          "Score parsed files against a gold one, and rank them",
          "arcwise eval test.conllu ours.conllu theirs.conllu --by relation --html report.html",
          {{"Options",
            {{"verbose,v", "",
              "print every metric of CoNLL 2018, as happens anyway if words or sentences differ "
              "from the gold ones"}}},
           ReportOptions(),
           ScoringOptions(),
           GeneralOptions()},
          RunEval};
}

}  // namespace arcwise
