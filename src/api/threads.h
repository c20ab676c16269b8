#ifndef ARCWISE_API_THREADS_H_
#define ARCWISE_API_THREADS_H_

#include <functional>

namespace arcwise {

inline constexpr int kMostThreads = 1024;

// Runs `work` so that the training and parsing in it use `threads` threads. With 0, the number is
// that of an enclosing call, or else all the cores that the process may use. No result depends on
// it.
void WithThreads(int threads, const std::function<void()>& work);

// Fails as bad usage unless WithThreads() takes the number.
void CheckThreads(int threads);

// How many threads WithThreads() would use.
int CountThreads(int threads);

// A function that calls `action` on the present thread, and does nothing on any other.
std::function<void()> OnThisThreadOnly(std::function<void()> action);

}  // namespace arcwise

#endif  // ARCWISE_API_THREADS_H_
