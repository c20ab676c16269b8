#ifndef ARCWISE_API_THREADS_H_
#define ARCWISE_API_THREADS_H_

#include <functional>

namespace arcwise {

// Runs `work` so that the training and parsing in it use `threads` threads, or with 0 all the cores
// that the process may use. No result depends on the number.
void WithThreads(int threads, const std::function<void()>& work);

}  // namespace arcwise

#endif  // ARCWISE_API_THREADS_H_
