#ifndef ARCWISE_BASE_THREADS_H_
#define ARCWISE_BASE_THREADS_H_

#include <cstddef>
#include <functional>
#include <initializer_list>

namespace arcwise {

// Threads last no longer than the call that needs them. With a pool that outlives it, as oneTBB and
// OpenMP have, a process that forks leaves its child waiting for threads that are gone.

inline constexpr int kMostThreads = 1024;

// Runs `work` so that the loops in it share CountThreads(threads) threads, the present one among
// them. If the system refuses a thread, the others do its share. No result depends on the number.
void WithThreads(int threads, const std::function<void()>& work);

// Fails as bad usage unless WithThreads() takes the number.
void CheckThreads(int threads);

// The number asked for, but no more than there are cores. 0 asks for that of an enclosing
// WithThreads(), or else for all the cores.
int CountThreads(int threads = 0);

// Calls `body` with each number below `count`, and with 0 on the present thread. Loops may nest.
// After an exception no more calls begin, and the first one reaches the caller.
void ParallelFor(size_t count, const std::function<void(size_t)>& body);

// The same, with a function for each call.
void ParallelInvoke(std::initializer_list<std::function<void()>> tasks);

// A function that calls `action` on the present thread, and does nothing on any other.
std::function<void()> OnThisThreadOnly(std::function<void()> action);

// Each thread would otherwise keep all that it has ever freed.
void ReleaseFreeMemory();

}  // namespace arcwise

#endif  // ARCWISE_BASE_THREADS_H_
