#ifndef ARCWISE_CLI_CONSOLE_H_
#define ARCWISE_CLI_CONSOLE_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "api/training.h"
#include "base/stopwatch.h"
#include "cli/command.h"

namespace arcwise {

// Tells the user what is going on, on standard error. With --quiet it only warns.
class Console {
 public:
  explicit Console(const Arguments& arguments);

  void Say(std::string_view line);

  // Shows the first few invalid sentences as they are skipped, and at the end how many there were.
  void Skip(const std::string& message);
  void SumUpSkipped(std::string_view fate);

  // Lasts as long as the console.
  TrainingMonitor Monitor();

 private:
  void Warn(std::string_view line);
  void ShowProgress(int epoch, double share);

  bool quiet_;
  bool is_terminal_;
  bool shows_bar_ = false;
  Stopwatch since_output_;
  int64_t skipped_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_CONSOLE_H_
