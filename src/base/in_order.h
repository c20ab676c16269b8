#ifndef ARCWISE_BASE_IN_ORDER_H_
#define ARCWISE_BASE_IN_ORDER_H_

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <utility>

#include "base/threads.h"

namespace arcwise {

// Takes jobs through some stages on all threads, holding a few for each. The stages that say so see
// one job at a time, in order. An exception waits its turn: all that came before it is finished.
template <typename Job>
class OrderedStages {
 public:
  struct Stages {
    std::function<std::optional<Job>()> read;  // In order. Gives nothing at the end.
    std::function<void(Job&)> prepare;
    std::function<void(Job&)> number;  // In order, and quick.
    std::function<void(Job&)> work;
    std::function<void(Job&)> finish;  // In order.
  };

  static void Run(const Stages& stages, int threads) {
    OrderedStages runner(stages, threads);
    ParallelFor(threads, [&](size_t) { runner.Serve(); });
  }

 private:
  struct Slot {
    size_t serial;
    std::optional<Job> job = {};
    std::exception_ptr error = {};
    bool is_done = false;
  };

  OrderedStages(const Stages& stages, int threads) : stages_(stages), most_slots_(3UL * threads) {}

  void Serve() {
    while (Slot* slot = Read()) {
      Attempt(*slot, stages_.prepare);
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return numbered_ == slot->serial; });
      Attempt(*slot, stages_.number);
      ++numbered_;
      changed_.notify_all();
      lock.unlock();
      Attempt(*slot, stages_.work);
      Finish(*slot);
    }
  }

  Slot* Read() {
    const std::scoped_lock reading(read_mutex_);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_over_ || slots_.size() < most_slots_; });
    if (is_over_) return nullptr;
    lock.unlock();
    Slot slot = {read_++};
    try {
      slot.job = stages_.read();
    } catch (...) {
      slot.error = std::current_exception();
    }
    lock.lock();
    is_over_ = is_over_ || !slot.job;
    return slot.job || slot.error ? &slots_.emplace_back(std::move(slot)) : nullptr;
  }

  static void Attempt(Slot& slot, const std::function<void(Job&)>& stage) try {
    if (!slot.error) stage(*slot.job);
  } catch (...) {
    slot.error = std::current_exception();
  }

  // Whichever thread finds the oldest job done finishes it, so none waits for a slower one.
  void Finish(Slot& done) {
    std::unique_lock lock(mutex_);
    done.is_done = true;
    while (!slots_.empty() && slots_.front().is_done) {
      Slot& oldest = slots_.front();
      oldest.is_done = false;
      lock.unlock();
      Attempt(oldest, stages_.finish);
      oldest.job.reset();
      lock.lock();
      changed_.notify_all();
      if (oldest.error) {
        is_over_ = true;
        std::rethrow_exception(oldest.error);
      }
      slots_.pop_front();
    }
  }

  const Stages& stages_;
  size_t most_slots_;
  std::mutex read_mutex_;
  size_t read_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Slot> slots_;
  size_t numbered_ = 0;
  bool is_over_ = false;
};

}  // namespace arcwise

#endif  // ARCWISE_BASE_IN_ORDER_H_
