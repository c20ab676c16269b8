#ifndef ARCWISE_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_
#define ARCWISE_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_

#include <functional>
#include <span>

#include "conll/sentence.h"
#include "model/archive.h"

namespace arcwise {

// Learns a PerceptronTagger and writes it. `poll` may throw to stop the work.
void TrainPerceptronTagger(
    std::span<const Sentence> sentences, int epochs, int seed, ArchiveWriter& writer,
    const std::function<void()>& poll = [] {});

}  // namespace arcwise

#endif  // ARCWISE_TAGGING_PERCEPTRON_TAGGER_TRAINER_H_
