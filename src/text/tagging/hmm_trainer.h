#ifndef ARCWISE_TEXT_TAGGING_HMM_TRAINER_H_
#define ARCWISE_TEXT_TAGGING_HMM_TRAINER_H_

#include "model/archive.h"
#include "text/stage_job.h"

namespace arcwise {

// Counts words and tags, adds the counts of any starting model, and writes them for Hmm.
void TrainHmm(const StageJob& job, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_HMM_TRAINER_H_
