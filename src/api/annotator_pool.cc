#include "api/annotator_pool.h"

#include <memory>
#include <thread>
#include <utility>

namespace arcwise {

AnnotatorPool::AnnotatorPool(Model model)
    : model_(std::move(model)), idle_(2 * std::thread::hardware_concurrency() + 8) {}

AnnotatorPool::~AnnotatorPool() {
  for (const std::atomic<Annotator*>& slot : idle_) delete slot.load();
}

void AnnotatorPool::Lend(const std::function<void(Annotator&)>& work) {
  std::unique_ptr<Annotator> lent;
  for (auto slot = idle_.begin(); slot != idle_.end() && !lent; ++slot)
    lent.reset(slot->exchange(nullptr));
  if (!lent) lent = std::make_unique<Annotator>(model_);
  work(*lent);
  for (auto slot = idle_.begin(); slot != idle_.end() && lent; ++slot)
    lent.reset(slot->exchange(lent.release()));
}

}  // namespace arcwise
