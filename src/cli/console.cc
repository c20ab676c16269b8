#include "cli/console.h"

#include <unistd.h>
#include <format>

#include "base/strings.h"
#include "io/descriptor.h"

namespace arcwise {

void PrintError(std::string_view text) { Descriptor(dup(STDERR_FILENO)).Write(text); }

Console::Console(const Arguments& arguments)
    : quiet_(arguments.Has("quiet")), is_terminal_(isatty(STDERR_FILENO) == 1) {}

void Console::Say(std::string_view line) {
  if (!quiet_) Warn(line);
}

void Console::Warn(std::string_view line) {
  PrintError(Concat(shows_bar_ ? "\r\x1b[K" : "", line, "\n"));
  shows_bar_ = false;
  since_output_ = {};
}

// A terminal gets a bar. A log gets a line now and then, and only during a long epoch.
void Console::ShowProgress(int epoch, double share) {
  if (quiet_ || since_output_.Seconds() < (is_terminal_ ? 0.1 : 30)) return;
  if (!is_terminal_) {
    Say(std::format("epoch {}: {:.0f}%", epoch, 100 * share));
    return;
  }
  constexpr int kWidth = 30;
  PrintError(std::format("\repoch {} [{:{}}] {:3.0f}%", epoch,
                         std::string(static_cast<size_t>(share * kWidth), '='), kWidth,
                         100 * share));
  shows_bar_ = true;
  since_output_ = {};
}

v1::Monitor Console::Monitor() {
  return {.note = [this](const std::string& line) { Say(line); },
          .warn = [this](const std::string& line) { Warn(line); },
          .progress = [this](int epoch, double share) { ShowProgress(epoch, share); }};
}

}  // namespace arcwise
