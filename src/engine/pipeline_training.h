#ifndef ARCWISE_ENGINE_PIPELINE_TRAINING_H_
#define ARCWISE_ENGINE_PIPELINE_TRAINING_H_

#include <optional>

#include "model/training.h"

namespace arcwise {

// What a pipeline is made of.
struct PipelinePlan {
  enum class Tagger { kNone, kHmm, kPerceptron };

  Tagger tagger;  // None where the parser learns to tag.
  int seed;
  bool jack_knifes;           // Whether the parser reads the tags that the tagger gives.
  bool keeps_parser = false;  // Whether the parser is TrainingData::start, trained no further.
};

// Nothing if the data asks for a parser alone. Fails as bad usage if its options make no sense.
std::optional<PipelinePlan> PlanPipeline(const Spec& spec, const TrainingData& data);

// Learns a tokeniser, a tagger and a lemmatiser, then the parser. That is shown tags and lemmas as
// faulty as those it will meet: each part of the treebank gets them from stages that were trained
// on the other parts (jack-knifing). If TrainingData::start is a pipeline, each stage goes on
// learning.
Model TrainPipeline(const PipelinePlan& plan, const Recipe& parser, const TrainingData& data,
                    const TrainingMonitor& monitor);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_PIPELINE_TRAINING_H_
