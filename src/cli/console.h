#ifndef ARCWISE_CLI_CONSOLE_H_
#define ARCWISE_CLI_CONSOLE_H_

#include <string_view>

#include "arcwise/monitor.h"
#include "base/stopwatch.h"
#include "cli/command.h"

namespace arcwise {

// Writes to standard error, whole and at once.
void PrintError(std::string_view text);

// Tells the user what is going on, on standard error. With --quiet it only warns.
class Console {
 public:
  explicit Console(const Arguments& arguments);

  void Say(std::string_view line);

  // Lasts as long as the console.
  v1::Monitor Monitor();

 private:
  void Warn(std::string_view line);
  void ShowProgress(int epoch, double share);

  bool quiet_;
  bool is_terminal_;
  bool shows_bar_ = false;
  Stopwatch since_output_;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_CONSOLE_H_
