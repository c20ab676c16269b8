#include "api/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace arcwise {

void WithThreads(int threads, const std::function<void()>& work) {
  const int cores = tbb::info::default_concurrency();
  // An arena alone cannot have more threads than there are cores.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  std::max(threads, cores));
  tbb::task_arena(threads > 0 ? threads : cores).execute(work);
}

}  // namespace arcwise
