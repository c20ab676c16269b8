#ifndef ARCWISE_DEPENDENCY_ANNOTATOR_POOL_H_
#define ARCWISE_DEPENDENCY_ANNOTATOR_POOL_H_

#include <functional>

#include "base/pool.h"
#include "dependency/annotator.h"

namespace arcwise {

// A model with its idle workspaces.
class AnnotatorPool {
 public:
  explicit AnnotatorPool(ParserModel model) : model_(std::move(model)) {}

  const ParserModel& model() const { return model_; }

  // Calls `work` with an annotator that no other thread has. Any thread may call this.
  void Lend(const std::function<void(Annotator&)>& work);

 private:
  ParserModel model_;
  Pool<Annotator> annotators_;
};

// Parses sentences in memory, on all threads.
void ParseAll(const ParserModel& model, std::span<Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_ANNOTATOR_POOL_H_
