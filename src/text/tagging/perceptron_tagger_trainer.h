#ifndef ARCWISE_TEXT_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_
#define ARCWISE_TEXT_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_

#include "model/archive.h"
#include "text/stage_job.h"

namespace arcwise {

// Learns a PerceptronTagger in at least so many rounds, and writes it.
void TrainPerceptronTagger(const StageJob& job, int rounds, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_
