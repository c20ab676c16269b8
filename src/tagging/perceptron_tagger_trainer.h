#ifndef ARCWISE_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_
#define ARCWISE_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_

#include "model/archive.h"
#include "learning/stage_job.h"

namespace arcwise {

// Learns a PerceptronTagger and writes it.
void TrainPerceptronTagger(const StageJob& job, int epochs, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_
