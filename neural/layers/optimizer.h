#ifndef ARCWISE_NEURAL_LAYERS_OPTIMIZER_H_
#define ARCWISE_NEURAL_LAYERS_OPTIMIZER_H_

#include <vector>

#include "model/settings.h"
#include "neural/kernels/updates.h"
#include "neural/layers/parameters.h"

namespace arcwise::neural {

// Gradient descent by the settings "optimizer", "rate", "schedule" and "decay".
class Optimizer {
 public:
  explicit Optimizer(const Settings& settings);

  // Sums the gradients of each parameter in the order in which they were made, moves the weights,
  // and clears the gradients. `done` is the share of all training that lies behind, and `examples`
  // the number that the gradients were summed over. Uses all threads.
  void Step(Parameters& parameters, double done, int examples);

  // With the moments in the parameters, this is all its state.
  int steps() const { return steps_; }
  void set_steps(int steps) { steps_ = steps; }

 private:
  Update NextUpdate(double done, int examples);

  Rule rule_;
  bool uses_muon_;  // For the weights of hidden layers. The rest then go by Adam.
  float rate_;
  bool is_scheduled_;
  float decay_;
  int steps_ = 0;
};

}  // namespace arcwise::neural

#endif  // ARCWISE_NEURAL_LAYERS_OPTIMIZER_H_
