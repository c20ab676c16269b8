#ifndef ARCWISE_TEXT_TOKENIZER_TRAINER_H_
#define ARCWISE_TEXT_TOKENIZER_TRAINER_H_

#include <functional>
#include <span>

#include "conll/sentence.h"
#include "model/archive.h"

namespace arcwise {

// Learns a Tokenizer from the text of a treebank, and writes it. `poll` may throw to stop the work.
void TrainTokenizer(
    std::span<const Sentence> sentences, int seed, ArchiveWriter& writer,
    const std::function<void()>& poll = [] {});

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZER_TRAINER_H_
