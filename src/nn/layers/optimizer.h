#ifndef ARCWISE_NN_LAYERS_OPTIMIZER_H_
#define ARCWISE_NN_LAYERS_OPTIMIZER_H_

#include <vector>

#include "nn/kernels/updates.h"
#include "nn/layers/parameters.h"
#include "nn/settings.h"

namespace arcwise::nn {

// Moves the weights of a net against their gradients.
class Optimizer {
 public:
  explicit Optimizer(const DescentSettings& settings);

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

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_LAYERS_OPTIMIZER_H_
