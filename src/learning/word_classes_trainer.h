#ifndef ARCWISE_LEARNING_WORD_CLASSES_TRAINER_H_
#define ARCWISE_LEARNING_WORD_CLASSES_TRAINER_H_

#include "learning/word_classes.h"
#include "model/trainer.h"

namespace arcwise {

// Refines each coarse tag by the features that best predict how its words attach, and picks the
// features on which heads and dependents agree more often than chance has it. When going on from
// a model, keeps that model's choices and only adds the new fine tags. Without `morphology` it
// chooses neither, which would take longer than training a small model.
WordClasses LearnWordClasses(const TrainingJob& job, bool morphology = true);

}  // namespace arcwise

#endif  // ARCWISE_LEARNING_WORD_CLASSES_TRAINER_H_
