#include "base/threads.h"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "base/cores.h"
#include "base/error.h"

namespace arcwise {
namespace {

// The threads of one call of WithThreads(). Each starts when a loop first has work for it.
class ThreadPool {
 public:
  static inline thread_local ThreadPool* current = nullptr;

  explicit ThreadPool(int size) : size_(size), outer_(std::exchange(current, this)) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() {
    current = outer_;
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    Announce();
  }

  int size() const { return size_; }

  void Run(size_t count, const std::function<void(size_t)>& body) {
    Lock lock(mutex_);
    Loop loop = {.body = body, .count = count, .serial = ++loops_begun_};
    loops_.push_back(&loop);
    StartThreads(count - 1);
    Announce();
    while (loop.next < loop.count) Call(loop, lock);
    // An older loop could keep this thread for far longer than its own takes to end.
    while (loop.running > 0) HelpOrWait(loop.serial, lock);
    std::erase(loops_, &loop);
    if (loop.error) std::rethrow_exception(loop.error);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  struct Loop {
    const std::function<void(size_t)>& body;
    size_t count;
    size_t serial;
    size_t next = 0;
    int running = 0;
    std::exception_ptr error = {};
  };

  void StartThreads(size_t calls) try {
    for (size_t i = idle_; i < calls && std::ssize(threads_) + 1 < size_; ++i) {
      threads_.emplace_back([this] {
        current = this;
        for (Lock lock(mutex_); !is_closed_;) HelpOrWait(0, lock);
      });
    }
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do.
  }

  void Call(Loop& loop, Lock& lock) {
    const size_t index = loop.next++;
    ++loop.running;
    lock.unlock();
    try {
      loop.body(index);
      lock.lock();
    } catch (...) {
      lock.lock();
      if (!loop.error) loop.error = std::current_exception();
      loop.next = loop.count;
    }
    if (--loop.running == 0 && loop.next == loop.count) Announce();
  }

  // Makes one call of a loop that began after `serial`, or waits for a change.
  void HelpOrWait(size_t serial, Lock& lock) {
    for (Loop* loop : loops_) {
      if (loop->serial > serial && loop->next < loop->count) return Call(*loop, lock);
    }
    // The steps of training follow each other more quickly than a thread wakes.
    const size_t seen = changes_;
    const auto sleep_at = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    idle_ += serial == 0 ? 1 : 0;
    lock.unlock();
    while (changes_ == seen && std::chrono::steady_clock::now() < sleep_at)
      std::this_thread::yield();
    lock.lock();
    changed_.wait(lock, [&] { return changes_ != seen; });
    idle_ -= serial == 0 ? 1 : 0;
  }

  void Announce() {
    ++changes_;
    changed_.notify_all();
  }

  int size_;
  ThreadPool* outer_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<size_t> changes_ = 0;
  std::vector<Loop*> loops_;
  size_t loops_begun_ = 0;
  size_t idle_ = 0;
  bool is_closed_ = false;
  std::vector<std::jthread> threads_;  // Last, as they use the rest.
};

}  // namespace

void WithThreads(int threads, const std::function<void()>& work) {
  if (threads == 0 && ThreadPool::current != nullptr) return work();
  const ThreadPool pool(CountThreads(threads));
  work();
}

void CheckThreads(int threads) {
  if (threads >= 0 && threads <= kMostThreads) return;
  FailUsage("threads: found ", threads, ", expected at most ", kMostThreads,
            ", or 0 for all cores");
}

int CountThreads(int threads) {
  if (threads == 0)
    return ThreadPool::current != nullptr ? ThreadPool::current->size() : CountCores();
  return threads == 1 ? 1 : std::min(threads, CountCores());
}

void ParallelFor(size_t count, const std::function<void(size_t)>& body) {
  if (count == 1) body(0);
  if (count > 1) WithThreads(0, [&] { ThreadPool::current->Run(count, body); });
}

void ParallelInvoke(std::initializer_list<std::function<void()>> tasks) {
  ParallelFor(tasks.size(), [&](size_t i) { tasks.begin()[i](); });
}

std::function<void()> OnThisThreadOnly(std::function<void()> action) {
  return [action = std::move(action), owner = std::this_thread::get_id()] {
    if (std::this_thread::get_id() == owner) action();
  };
}

void ReleaseFreeMemory() { malloc_trim(0); }

}  // namespace arcwise
