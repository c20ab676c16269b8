#include <algorithm>

#include "base/error.h"
#include "cli/common.h"
#include "eval/evaluate.h"
#include "report/leaderboard.h"

namespace arcwise {
namespace {

void RunEval(const Arguments& arguments) {
  const Convention convention = ConventionOf(arguments);
  const std::string& gold = arguments.operands().front();
  const Inputs systems =
      InputsOf(arguments, {arguments.operands().begin() + 1, arguments.operands().end()});
  if (std::count(systems.paths.begin(), systems.paths.end(), "-") > (gold == "-" ? 0 : 1)) {
    FailUsage("only one file can come from standard input");
  }
  const std::vector<Evaluation> scores =
      Evaluate(gold, systems.paths, convention, systems.encoding);
  if (arguments.Has("verbose") || !std::ranges::all_of(scores, &Evaluation::has_same_words)) {
    return Print(AlignedTable(systems.paths, scores, convention), arguments);
  }
  std::vector<Standing> standings;
  standings.reserve(scores.size());
  for (size_t i = 0; i < scores.size(); ++i) standings.push_back({systems.paths[i], scores[i]});
  Print(Leaderboard(standings, convention), arguments);
}

}  // namespace

Command EvalCommand() {
  return {"eval",
          "GOLD [SYSTEM]...",
          1,
          Command::kAny,
          "Score parsed files against a gold one, and rank them",
          "arcwise eval test.conllu ours.conllu theirs.conllu",
          {{"Options",
            {{"verbose,v", "",
              "print every metric of CoNLL 2018, as happens anyway if words or sentences differ "
              "from the gold ones"},
             JsonOption()}},
           ScoringOptions(),
           GeneralOptions()},
          RunEval};
}

}  // namespace arcwise
