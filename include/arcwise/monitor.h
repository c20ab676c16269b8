#ifndef ARCWISE_MONITOR_H_
#define ARCWISE_MONITOR_H_

#include <functional>
#include <string>

namespace arcwise::v1 {

// Is called now and then during long work, on the thread that asked for the work. To stop the work,
// throw: the exception reaches the caller, and no unfinished file is left.
using Poll = std::function<void()>;

// Hears what the commands would print. The calls come from any thread, but one at a time.
struct Monitor {
  // What is going on, such as the scores of an epoch.
  std::function<void(const std::string& line)> note = [](const std::string&) {};

  // What may spoil the result, such as the invalid sentences that were skipped: the first 20, and
  // then their number.
  std::function<void(const std::string& line)> warn = [](const std::string&) {};

  // The share of a training epoch that is done.
  std::function<void(int epoch, double share)> progress = [](int, double) {};
};

}  // namespace arcwise::v1

#endif  // ARCWISE_MONITOR_H_
