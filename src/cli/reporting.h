#ifndef ARCWISE_CLI_REPORTING_H_
#define ARCWISE_CLI_REPORTING_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "io/output_file.h"
#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// The options that `eval` and `compare` share.
OptionGroup ReportOptions();

// Writes all that those options, and --plot, ask for.
class Reporter {
 public:
  // Checks the options and opens the outputs, none of which may be one of `inputs`.
  Reporter(const Arguments& arguments, std::span<const std::string> inputs);

  const Resampling& resampling() const { return resampling_; }

  // Whether the study must have its predictions.
  bool needs_predictions() const { return !breakdowns_.empty() || page_; }

  // Fails if a breakdown cannot be made of the study's gold sentences.
  void Check(const Study& study) const;

  // `scores` takes the place of the leaderboard, except on the page.
  void Write(const Study& study, const std::optional<Table>& scores = {});

  // For systems that cannot be studied.
  void Write(const Report& report);

 private:
  std::string_view format_;
  Resampling resampling_;
  std::vector<std::string> breakdowns_;
  std::optional<OutputFile> output_;
  std::optional<OutputFile> page_;
  std::optional<OutputFile> plot_;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_REPORTING_H_
