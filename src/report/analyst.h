#ifndef ARCWISE_REPORT_ANALYST_H_
#define ARCWISE_REPORT_ANALYST_H_

#include <optional>
#include <span>
#include <string>

#include "io/inputs.h"
#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// What a task can tell about errors, beyond the scores. A task that has no analyst of its own gets
// this one, which tells nothing more.
class Analyst {
 public:
  // How much of each system a study must keep: the totals, each example's counts too, or also the
  // predictions.
  enum class Detail { kTotals, kCounts, kPredictions };

  struct FileScores {
    std::optional<Table> in_full = {};  // What `eval --verbose` prints.
    std::string misfit =
        {};  // A file that could be scored only in that table, as its inputs differ.
  };

  // A section of the page that shows wrong examples, and the script that it needs.
  struct Gallery {
    std::string html;
    std::string script;
  };

  static const Analyst& Of(const Scorer& scorer);

  virtual ~Analyst() = default;

  // Gives the study a row for each file of `systems`.
  virtual FileScores ScoreFiles(const Inputs& gold, const Inputs& systems, Detail detail,
                                Study& study) const;

  // Adds a section for each breakdown that is named, or for "all". Fails as bad usage if one cannot
  // be made. A study that has no systems yet is only checked.
  virtual void AddBreakdowns(std::span<const std::string> names, const Study& study,
                             Report& report) const;

  virtual Gallery GalleryOf(const Study& /*study*/) const { return {}; }

 protected:
  // Gives the study a row for a file's predictions. Fails unless they are of the gold inputs.
  static void AddSystem(const std::string& path, const Examples& given, Study& study);
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ANALYST_H_
