#ifndef ARCWISE_DEPENDENCY_ANNOTATOR_POOL_H_
#define ARCWISE_DEPENDENCY_ANNOTATOR_POOL_H_

#include <atomic>
#include <functional>
#include <vector>
#include "dependency/annotator.h"

namespace arcwise {

// Keeps the workspaces of a model between calls, as making one takes longer than a short parse. It
// has no lock, which a process that forks could leave locked in its child.
class AnnotatorPool {
 public:
  explicit AnnotatorPool(ParserModel model);
  ~AnnotatorPool();

  const ParserModel& model() const { return model_; }

  // Calls `work` with an annotator that no other thread has. Any thread may call this.
  void Lend(const std::function<void(Annotator&)>& work);

 private:
  ParserModel model_;
  std::vector<std::atomic<Annotator*>> idle_;  // Owned, or null.
};

// Parses sentences in memory, on all threads.
void ParseAll(const ParserModel& model, std::span<Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_ANNOTATOR_POOL_H_
