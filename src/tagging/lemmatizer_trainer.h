#ifndef ARCWISE_TAGGING_LEMMATIZER_TRAINER_H_
#define ARCWISE_TAGGING_LEMMATIZER_TRAINER_H_

#include <span>

#include "conll/sentence.h"
#include "model/archive.h"

namespace arcwise {

// Learns a Lemmatizer and writes it. A context is kept only if the more general ones would give
// some training word another rule, so the model holds little but the exceptions.
void TrainLemmatizer(std::span<const Sentence> sentences, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TAGGING_LEMMATIZER_TRAINER_H_
