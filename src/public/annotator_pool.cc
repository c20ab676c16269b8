#include "public/annotator_pool.h"

namespace arcwise {

void AnnotatorPool::Lend(const std::function<void(Annotator&)>& work) {
  std::list<Annotator> lent;
  std::unique_lock lock(mutex_);
  if (!idle_.empty()) lent.splice(lent.begin(), idle_, idle_.begin());
  lock.unlock();
  work(lent.empty() ? lent.emplace_back(model_) : lent.front());
  lock.lock();
  idle_.splice(idle_.begin(), lent);
}

}  // namespace arcwise
