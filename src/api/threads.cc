#include "api/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <thread>

#include "base/error.h"

namespace arcwise {

void WithThreads(int threads, const std::function<void()>& work) {
  if (threads == 0) return work();
  // An arena alone cannot have more threads than there are cores.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  std::max(threads, tbb::info::default_concurrency()));
  tbb::task_arena(threads).execute(work);
}

void CheckThreads(int threads) {
  if (threads >= 0 && threads <= kMostThreads) return;
  FailUsage("threads: found ", threads, ", expected at most ", kMostThreads,
            ", or 0 for all cores");
}

int CountThreads(int threads) {
  return threads > 0 ? threads : tbb::this_task_arena::max_concurrency();
}

std::function<void()> OnThisThreadOnly(std::function<void()> action) {
  return [action = std::move(action), owner = std::this_thread::get_id()] {
    if (std::this_thread::get_id() == owner) action();
  };
}

}  // namespace arcwise
