#include "report/analyst.h"

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {

const Analyst& Analyst::Of(const Scorer& scorer) {
  static const auto& plain = *new Analyst();
  return scorer.analyst() != nullptr ? *scorer.analyst() : plain;
}

Analyst::FileScores Analyst::ScoreFiles(const Inputs& gold, const Inputs& systems,
                                        Detail /*detail*/, Study& study) const {
  const Task& task = study.task;
  study.gold = task.Read(gold, Task::Answers::kRequired, {});
  for (const std::string& path : systems.paths)
    AddSystem(path, task.Read(systems.With({path}), Task::Answers::kRequired, {}), study);
  return {};
}

void Analyst::AddSystem(const std::string& path, const Examples& given, Study& study) {
  const Task& task = study.task;
  for (int i = 0; i < std::min(given.size(), study.gold.size()); ++i) {
    if (task.InputOf(given, i) == task.InputOf(study.gold, i)) continue;
    Fail(path, ": found ", Quote(task.InputOf(given, i)), " as number ", i + 1, ", expected ",
         Quote(task.InputOf(study.gold, i)), " as in ", study.gold_paths[0]);
  }
  if (given.size() != study.gold.size())
    Fail(path, ": found ", given.size(), " ", task.facts().examples, ", expected ",
         study.gold.size(), " as in ", study.gold_paths[0]);
  study.rows.push_back(
      {.name = path, .trials = {study.scorer.Count(study.gold, given)}, .predictions = given});
}

void Analyst::AddBreakdowns(std::span<const std::string> names, const Study& study,
                            Report& /*report*/) const {
  for (const std::string& name : names) {
    if (name != "all")
      FailUsage("--by: found ", Quote(name), ", but ", study.task.facts().name,
                " have no breakdowns");
  }
}

}  // namespace arcwise
