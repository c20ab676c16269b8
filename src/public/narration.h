#ifndef ARCWISE_PUBLIC_NARRATION_H_
#define ARCWISE_PUBLIC_NARRATION_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "api/training.h"
#include "arcwise/monitor.h"
#include "conll/reader.h"

// Work that tells a Monitor how it goes.

namespace arcwise {

// Warns of the first few invalid sentences as they are skipped, and at the end of their number.
class SkipReport {
 public:
  explicit SkipReport(const v1::Monitor& monitor) : warn_(monitor.warn) {}

  void Add(const std::string& message);
  void SumUp(std::string_view fate) const;

 private:
  std::function<void(const std::string&)> warn_;
  int64_t count_ = 0;
};

// Reads trees, and reports any that were skipped. No path gives no trees.
std::vector<Sentence> ReadTrees(const Inputs& inputs, const v1::Monitor& monitor);

// Makes trees ready to learn from: their text canonical and, for a model that learns to tag, their
// missing tags filled.
void PrepareForTraining(std::span<Sentence> trees, bool learns_tags, const v1::Monitor& monitor);

// Puts each epoch into words, and polls on the calling thread at every event.
TrainingMonitor Narrate(const v1::Monitor& monitor, const v1::Poll& poll = [] {});

// Says what is trained on how much, and trains it.
Model TrainAloud(const ParserSpec& spec, const TrainingData& data, const TrainingMonitor& monitor);

}  // namespace arcwise

#endif  // ARCWISE_PUBLIC_NARRATION_H_
