#ifndef ARCWISE_LINEAR_WORD_CLASSES_TRAINER_H_
#define ARCWISE_LINEAR_WORD_CLASSES_TRAINER_H_

#include <span>
#include "linear/word_classes.h"

namespace arcwise {

// Refines each coarse tag by the features that best predict how its words attach, and picks the
// features on which heads and dependents agree more often than chance has it. When going on from
// a model, keeps that model's choices and only adds the new fine tags. Without `morphology` it
// chooses neither, which would take longer than training a small model.
WordClasses LearnWordClasses(std::span<const Sentence> sentences, const Archive* start,
                             const Vocabulary& fine_tags, bool morphology = true);

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_WORD_CLASSES_TRAINER_H_
