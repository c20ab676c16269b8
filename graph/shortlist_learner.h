#ifndef ARCWISE_GRAPH_SHORTLIST_LEARNER_H_
#define ARCWISE_GRAPH_SHORTLIST_LEARNER_H_

#include <span>
#include <vector>

#include "dependency/parser_method.h"
#include "graph/arc_scorer.h"
#include "graph/perceptron_update.h"
#include "graph/settings.h"

namespace arcwise {

// Learns the model that makes an ArcScorer's shortlist, by logistic regression over the heads of
// each word. A perceptron's rule would leave a hopeless head close behind the best.
class ShortlistLearner {
 public:
  ShortlistLearner(const ParserJob& job, const GraphSettings& settings,
                   const FeatureFile& features);

  Perceptron& perceptron() { return perceptron_; }

  // `scores` are the model's own.
  void Learn(const EdgeFeatures& edges, const ArcScores& scores, std::span<const int> gold);
  void Apply(const WordTable& words) { update_.Apply(words, perceptron_); }

 private:
  Perceptron perceptron_;
  std::vector<float> odds_;
  PerceptronUpdate update_{EdgeNotation()};
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_SHORTLIST_LEARNER_H_
