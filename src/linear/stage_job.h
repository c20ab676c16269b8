#ifndef ARCWISE_LINEAR_STAGE_JOB_H_
#define ARCWISE_LINEAR_STAGE_JOB_H_

#include <functional>
#include <span>

#include "conll/sentence.h"
#include "model/archive.h"

namespace arcwise {

// What a tokeniser, a tagger or a lemmatiser learns from.
struct StageJob {
  std::span<const Sentence> sentences;
  const Archive* start = nullptr;  // A pipeline whose stage goes on learning, or null.
  int seed = 1;
  std::function<void()> poll = [] {};  // May throw to stop the work.
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_STAGE_JOB_H_
