#include "cli/console.h"

#include <unistd.h>

#include <cmath>
#include <iostream>

#include "absl/strings/str_format.h"
#include "base/strings.h"

namespace arcwise {
namespace {

constexpr int kSkipsShown = 20;

std::string Describe(const EpochReport& report) {
  const double error = report.error.value;
  std::string line =
      absl::StrFormat("epoch %d/%d: %s %.*f", report.epoch, report.epochs, report.error.measure,
                      error == std::floor(error) ? 0 : 4, error);
  if (report.dev) {
    absl::StrAppendFormat(&line, ", dev UAS %.2f", report.dev->Uas());
    if (const auto las = report.dev->Las()) absl::StrAppendFormat(&line, " LAS %.2f", *las);
  }
  return line + absl::StrFormat(", %.1f s", report.seconds);
}

}  // namespace

Console::Console(const Arguments& arguments)
    : quiet_(arguments.Has("quiet")), is_terminal_(isatty(STDERR_FILENO) == 1) {}

void Console::Say(std::string_view line) {
  if (!quiet_) Warn(line);
}

void Console::Warn(std::string_view line) {
  std::cerr << Concat(shows_bar_ ? "\r\x1b[K" : "", line, "\n");
  shows_bar_ = false;
  since_output_ = {};
}

void Console::Skip(const std::string& message) {
  if (++skipped_ <= kSkipsShown) Warn("skipped " + message);
}

void Console::SumUpSkipped(std::string_view fate) {
  if (skipped_ == 0) return;
  Warn(Concat(
      skipped_, skipped_ == 1 ? " invalid sentence " : " invalid sentences ", fate,
      skipped_ > kSkipsShown ? Concat("; the first ", kSkipsShown, " are listed above") : ""));
  skipped_ = 0;
}

// A terminal gets a bar. A log gets a line now and then, and only during a long epoch.
void Console::ShowProgress(int epoch, double share) {
  if (quiet_ || since_output_.Seconds() < (is_terminal_ ? 0.1 : 30)) return;
  if (!is_terminal_) {
    Say(absl::StrFormat("epoch %d: %.0f%%", epoch, 100 * share));
    return;
  }
  constexpr int kWidth = 30;
  std::cerr << absl::StrFormat("\repoch %d [%-*s] %3.0f%%", epoch, kWidth,
                               std::string(static_cast<size_t>(share * kWidth), '='), 100 * share);
  shows_bar_ = true;
  since_output_ = {};
}

TrainingMonitor Console::Monitor() {
  return {.note = [this](const std::string& line) { Say(line); },
          .progress = [this](int epoch, double share) { ShowProgress(epoch, share); },
          .epoch = [this](const EpochReport& report) { Say(Describe(report)); }};
}

}  // namespace arcwise
