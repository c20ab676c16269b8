#ifndef ARCWISE_GRAPH_PERCEPTRON_UPDATE_H_
#define ARCWISE_GRAPH_PERCEPTRON_UPDATE_H_

#include <vector>

#include "linear/perceptron.h"

namespace arcwise {

// Gathers the parts that a tree should and should not have had, for one step of a perceptron.
class PerceptronUpdate {
 public:
  explicit PerceptronUpdate(const Notation& notation) : items_(notation) {}

  // Returns the items, to which the caller must add the part.
  Items& Correct(int column, float amount) {
    corrections_.push_back({items_.size(), column, amount});
    return items_;
  }

  void Apply(const WordTable& words, Perceptron& perceptron) {
    perceptron.Learn(words, items_, corrections_);
    items_.Clear();
    corrections_.clear();
  }

 private:
  Items items_;
  std::vector<Correction> corrections_;
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_PERCEPTRON_UPDATE_H_
