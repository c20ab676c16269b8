#ifndef ARCWISE_BASE_POOL_H_
#define ARCWISE_BASE_POOL_H_

#include <atomic>
#include <memory>
#include <thread>
#include <vector>

namespace arcwise {

// Keeps workspaces between calls, where making one takes longer than a short job. It has no lock,
// which a process that forks could leave locked in its child.
template <typename Workspace>
class Pool {
 public:
  Pool() = default;
  Pool(const Pool&) = delete;
  ~Pool() {
    for (std::atomic<Workspace*>& slot : idle_) delete slot.load();
  }

  // Calls `work` with a workspace that no other thread has: an idle one, or one from make(). One
  // that an exception leaves half used is not lent again.
  template <typename Make, typename Work>
  void Lend(const Make& make, const Work& work) const {
    std::unique_ptr<Workspace> workspace;
    for (auto slot = idle_.begin(); !workspace && slot != idle_.end(); ++slot)
      workspace.reset(slot->exchange(nullptr));
    if (!workspace) workspace = make();
    work(*workspace);
    for (auto slot = idle_.begin(); workspace && slot != idle_.end(); ++slot)
      workspace.reset(slot->exchange(workspace.release()));
  }

 private:
  mutable std::vector<std::atomic<Workspace*>> idle_ = std::vector<std::atomic<Workspace*>>(
      2 * std::thread::hardware_concurrency() + 8);  // Owned, or null.
};

}  // namespace arcwise

#endif  // ARCWISE_BASE_POOL_H_
