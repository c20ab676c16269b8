#ifndef ARCWISE_MODEL_PREDICTOR_H_
#define ARCWISE_MODEL_PREDICTOR_H_

#include <string>
#include <utility>
#include <vector>

#include "model/examples.h"
#include "model/weighted_features.h"

namespace arcwise {

struct NamedScore {
  std::string name;
  double value;
};

// A vector for each of some words, tags or labels.
struct NamedVectors {
  std::string kind;
  std::vector<std::string> names;
  std::vector<std::vector<float>> vectors;
};

// What a family loads from a model file. It is immutable, so threads share it. Each task says what
// more its predictors can do.
class Predictor {
 public:
  // What `arcwise info` shows.
  struct Description {
    std::vector<std::pair<std::string, std::string>> facts;
    std::string templates = {};  // In the notation of --features, if there are any.
    std::string rules = {};      // In the notation of --grammar, if it is a grammar.
  };

  virtual ~Predictor() = default;
  virtual Description Describe() const = 0;

  // Scores of its own that training reports for the dev data, beside those of the task.
  virtual std::vector<NamedScore> Diagnose(const Examples& /*gold*/) const { return {}; }

  // For a net.
  virtual std::vector<NamedVectors> Embeddings() const { return {}; }
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_PREDICTOR_H_
