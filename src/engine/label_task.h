#ifndef ARCWISE_ENGINE_LABEL_TASK_H_
#define ARCWISE_ENGINE_LABEL_TASK_H_

#include "model/task.h"

namespace arcwise {

// Giving each text a label. Its examples are of the type LabelledText, and its families load a
// Classifier.
const Task& LabelTask();

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_LABEL_TASK_H_
