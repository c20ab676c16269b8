#include "library/narration.h"

#include <cmath>
#include <format>

#include "base/strings.h"
#include "base/threads.h"

namespace arcwise {
namespace {

std::string Describe(const EpochReport& report) {
  const double error = report.error.value;
  std::string line = std::format("epoch {}/{}: {} {:.{}f}", report.epoch, report.epochs,
                                 report.error.measure, error, error == std::floor(error) ? 0 : 4);
  if (!report.dev.empty()) line += ", dev";
  for (const auto& [name, value] : report.dev)
    line += std::format(" {} {:.{}f}", name, value, name == "loss" ? 4 : 2);
  return line + std::format(", {:.1f} s", report.seconds);
}

}  // namespace

TrainingMonitor Narrate(const v1::Monitor& monitor, const v1::Poll& poll) {
  const std::function<void()> poll_here = OnThisThreadOnly(poll);
  const auto note = [=](const std::string& line) {
    poll_here();
    monitor.note(line);
  };
  const auto progress = [=](int epoch, double share) {
    poll_here();
    monitor.progress(epoch, share);
  };
  return {.note = note,
          .warn = monitor.warn,
          .progress = progress,
          .epoch = [=](const EpochReport& report) { note(Describe(report)); },
          .poll = poll_here};
}

}  // namespace arcwise
