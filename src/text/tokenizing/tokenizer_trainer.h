#ifndef ARCWISE_TEXT_TOKENIZING_TOKENIZER_TRAINER_H_
#define ARCWISE_TEXT_TOKENIZING_TOKENIZER_TRAINER_H_

#include "model/archive.h"
#include "text/stage_job.h"

namespace arcwise {

// Learns a Tokenizer from the text of a treebank, and writes it.
void TrainTokenizer(const StageJob& job, ArchiveWriter& writer);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_TOKENIZER_TRAINER_H_
