#ifndef ARCWISE_TAGGING_HMM_TRAINER_H_
#define ARCWISE_TAGGING_HMM_TRAINER_H_

#include <span>

#include "conll/sentence.h"
#include "model/archive.h"

namespace arcwise {

// Counts words and tags, and writes them for Hmm.
void TrainHmm(std::span<const Sentence> sentences, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TAGGING_HMM_TRAINER_H_
