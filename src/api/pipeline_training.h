#ifndef ARCWISE_API_PIPELINE_TRAINING_H_
#define ARCWISE_API_PIPELINE_TRAINING_H_

#include "api/training.h"

namespace arcwise {

struct PipelineOptions {
  bool uses_hmm = false;  // Rather than the perceptron tagger. A starting pipeline has the same.
  bool keeps_parser = false;  // Whether the parser is TrainingData::start, trained no further.
};

// Learns a tokeniser, a tagger (unless the parser learns to tag) and a lemmatiser, then the parser.
// That is shown tags and lemmas as faulty as those it will meet: each part of the treebank gets
// them from stages that were trained on the other parts (jack-knifing). As deterministic as
// Train(). If TrainingData::start is a pipeline, each of its stages goes on learning.
Model TrainPipeline(const ParserSpec& spec, const TrainingData& data,
                    const PipelineOptions& options = {}, const TrainingMonitor& monitor = {});

}  // namespace arcwise

#endif  // ARCWISE_API_PIPELINE_TRAINING_H_
