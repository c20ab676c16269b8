#ifndef ARCWISE_ENGINE_TREE_TASK_H_
#define ARCWISE_ENGINE_TREE_TASK_H_

#include <vector>
#include "conll/sentence.h"
#include "model/task.h"

namespace arcwise {

// What the two tasks whose examples are of the type Sentence share. Their families implement
// ParserMethod.
class TreeTask : public Task {
 public:
  using Task::Task;

  std::string InputOf(const Examples& examples, int index) const final;
  void Predict(const Model& model, Examples& examples) const final;
  Model Train(const Spec& spec, const TrainingData& data, const TrainingMonitor& monitor,
              const Recipe& by_epochs) const final;

 protected:
  // As training reads them.
  static Examples Canonical(std::vector<Sentence> sentences);
};

const Task& DependencyTask();
const Task& PhraseTask();

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_TREE_TASK_H_
