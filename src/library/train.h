#ifndef ARCWISE_LIBRARY_TRAIN_H_
#define ARCWISE_LIBRARY_TRAIN_H_

#include <functional>
#include <string>

#include "arcwise/train.h"
#include "io/inputs.h"
#include "model/task.h"

namespace arcwise {

// What v1::Train() does, with files of this task. A model that will give no confidences needs no
// calibration.
Model TrainOnFiles(const Task& task, const Inputs& inputs, const v1::TrainOptions& options,
                   bool calibrates = true);

// The same, with examples that `read` gives once the options are known to be right.
Model TrainOnExamples(const Task& task, const std::function<Examples()>& read, const Inputs& inputs,
                      const v1::TrainOptions& options, bool calibrates);

// The task of the files, unless the options name a classifier.
const Task& TaskOf(Inputs& inputs, bool names_classifier);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_TRAIN_H_
