#ifndef ARCWISE_ENGINE_DEPENDENCY_TASK_H_
#define ARCWISE_ENGINE_DEPENDENCY_TASK_H_

#include "model/task.h"

namespace arcwise {

// Its examples are of the type Sentence, and its families implement ParserMethod.
const Task& DependencyTask();

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_DEPENDENCY_TASK_H_
