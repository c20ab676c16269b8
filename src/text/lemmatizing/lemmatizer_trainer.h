#ifndef ARCWISE_TEXT_LEMMATIZING_LEMMATIZER_TRAINER_H_
#define ARCWISE_TEXT_LEMMATIZING_LEMMATIZER_TRAINER_H_

#include "model/archive.h"
#include "text/stage_job.h"

namespace arcwise {

// Learns a Lemmatizer and writes it. No rule adds an address or a long number to a word.
void TrainLemmatizer(const StageJob& job, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_LEMMATIZING_LEMMATIZER_TRAINER_H_
