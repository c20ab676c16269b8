#ifndef ARCWISE_PUBLIC_ANNOTATOR_POOL_H_
#define ARCWISE_PUBLIC_ANNOTATOR_POOL_H_

#include <functional>
#include <list>
#include <mutex>

#include "api/annotator.h"

namespace arcwise {

// Keeps the workspaces of a model between calls, as making one takes longer than a short parse.
// There are as many as threads have ever worked at once.
class AnnotatorPool {
 public:
  explicit AnnotatorPool(Model model) : model_(std::move(model)) {}

  // Calls `work` with an annotator that no other thread has. Any thread may call this.
  void Lend(const std::function<void(Annotator&)>& work);

 private:
  Model model_;
  std::mutex mutex_;
  std::list<Annotator> idle_;
};

}  // namespace arcwise

#endif  // ARCWISE_PUBLIC_ANNOTATOR_POOL_H_
