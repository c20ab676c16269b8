#ifndef ARCWISE_BASE_STOPWATCH_H_
#define ARCWISE_BASE_STOPWATCH_H_

#include <chrono>

namespace arcwise {

// Measures the wall time since it was made.
class Stopwatch {
 public:
  double Seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace arcwise

#endif  // ARCWISE_BASE_STOPWATCH_H_
